#pragma once

#include "game/game.h"
#include "protocols/clock.h"
#include "protocols/conversation.h"

namespace ludex {

/// One of our bots on the engine's side of a protocol.
class Thinker {
 public:
  /// Fails if the game has no such bot.
  static Result<std::unique_ptr<Thinker>> make(const GameType& type, GameOptions options,
                                               BotSpec spec, std::uint64_t seed);

  [[nodiscard]] const Game& game() const { return state_.game(); }
  [[nodiscard]] const BotSpec& spec() const { return spec_; }
  [[nodiscard]] const State& state() const { return state_; }

  /// These three make the bot forget.
  Status set_option(const std::string& name, std::string_view value);
  void set_seed(std::uint64_t seed);
  void new_game();

  /// As UGI gives it. Bots keep their memory.
  Status set_position(std::string_view text);

  struct Request {
    Allowance allowance;
    bool overrides = false;  ///< Otherwise a bot with a budget of its own keeps to that.
    std::function<void(const Thought&)> watch;
  };

  /// Its move, which is not played. Someone must be to move.
  Action think(Request request);
  /// Ends the thinking in progress, as its watcher may on hearing a command.
  void stop() { stop_.request_stop(); }

 private:
  Thinker(GameType type, GameOptions options, const Game& game, BotSpec spec, std::uint64_t seed);

  void deal(const Game& game);

  GameType type_;
  GameOptions options_;
  BotSpec spec_;
  std::uint64_t seed_;
  std::uint64_t games_ = 1;  // since the seed was set
  Request request_;
  std::stop_source stop_;
  State start_;
  State state_ = start_;
  PerSeat<Bot> bots_;
};

}  // namespace ludex
