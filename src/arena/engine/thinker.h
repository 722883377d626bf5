#pragma once

#include "arena/clock.h"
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

  void set_spec(BotSpec spec);
  Status set_position(std::string_view text) {
    return match_->set_position(text, Rng(seed_, "hidden"));
  }

  /// Its move, which is not played. Someone must be to move.
  std::string think(std::optional<Milliseconds> time);

 private:
  Thinker(GameType type, BotSpec spec, std::uint64_t seed) : type_(std::move(type)), seed_(seed) {
    set_spec(std::move(spec));
  }

  Status load(GameOptions options);

  GameType type_;
  GameOptions options_;
  BotSpec spec_;
  std::uint64_t seed_;
  std::uint64_t games_ = 0;  // since the seed was set
  std::optional<Milliseconds> time_;
  std::unique_ptr<Game> game_;
  std::unique_ptr<Match> match_;
  PerSeat<Bot> bots_;
};

/// The engine's side of a conversation: it is given a line and appends its answer. False ends it.
using Responder = std::function<bool(std::string_view line, std::string& out)>;

/// The thinker must outlive them. GTP and NBoard are for Othello.
Responder ugi_responder(Thinker& thinker);
Responder gtp_responder(Thinker& thinker);
Responder nboard_responder(Thinker& thinker);

}  // namespace ludex::arena
