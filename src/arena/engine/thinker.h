#pragma once

#include "arena/clock.h"
#include "arena/engine/conversation.h"
#include "core/game.h"

namespace ludex::arena {

/// One of our bots on the engine's side of a protocol.
class Thinker {
 public:
  /// Fails if the game has no such bot.
  static Result<std::unique_ptr<Thinker>> make(const GameType& type, GameOptions options,
                                               BotSpec spec, std::uint64_t seed);

  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] const BotSpec& spec() const { return spec_; }
  [[nodiscard]] Match& match() const { return *match_; }

  /// These three make the bot forget.
  Status set_option(const std::string& name, std::string_view value);
  void set_seed(std::uint64_t seed);
  void new_game();

  Status set_position(std::string_view text) {
    return match_->set_position(text, Rng(seed_, "hidden"));
  }

  struct Request {
    Allowance allowance;
    bool overrides = false;  ///< Otherwise a bot with a budget of its own keeps to that.
    std::function<bool(const Thought&)> watch;
  };

  /// Its move, which is not played. Someone must be to move.
  std::string think(Request request);

 private:
  Thinker(GameType type, BotSpec spec, std::uint64_t seed);

  Status load(GameOptions options);

  GameType type_;
  GameOptions options_;
  BotSpec spec_;
  std::uint64_t seed_;
  std::uint64_t games_ = 0;  // since the seed was set
  Request request_;
  std::unique_ptr<Game> game_;
  std::unique_ptr<Match> match_;
  PerSeat<Bot> bots_;
};

/// Answers commands in one of `protocols`, up to `quit` or the end. GTP and NBoard are for Othello.
void speak(std::string_view protocol, Thinker& thinker, Conversation& referee);

void speak_ugi(Thinker& thinker, Conversation& referee, bool passes_as_zeros);
void speak_gtp(Thinker& thinker, Conversation& referee);
void speak_nboard(Thinker& thinker, Conversation& referee);

}  // namespace ludex::arena
