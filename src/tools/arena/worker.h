#pragma once

#include "players/lineup.h"
#include "tools/arena/log.h"
#include "tools/arena/played_game.h"
#include "tools/arena/tournament.h"

namespace ludex::arena {

struct RollCall {
  std::vector<std::string> absent;
  std::vector<Diagnostic> remarks;  ///< An error for each of those, and any warnings.
};

/// Starts each bot of a league once, and takes out those that cannot play.
Result<RollCall> call_roll(Tournament& league, const Game& game, const std::stop_token& stop);

/// Plays games on one thread, with a player for each bot.
class Worker {
 public:
  /// Starts nothing yet. The arguments must outlive the worker.
  static Result<Worker> make(const Tournament& tournament, const Game& game,
                             const std::stop_token& stop);

  /// Fails unless every bot starts and answers. Gives warnings about their settings.
  Result<std::vector<Diagnostic>> try_bots();

  /// Throws Abandoned if the run stops first.
  Result<PlayedGame> play(const Fixture& fixture, bool keeps_record);

 private:
  Worker(const Tournament& tournament, const Game& game) : tournament_(tournament), game_(game) {}

  [[nodiscard]] bool has_program(const Fixture& fixture) const;
  void rest_others(const Fixture& fixture);
  void play_to_the_end(Table& table, const Fixture& fixture);

  const Tournament& tournament_;
  const Game& game_;
  std::unique_ptr<Log> log_ = std::make_unique<Log>(tournament_.log_folder, tournament_.force);
  std::vector<std::shared_ptr<Player>> players_;
  std::vector<std::size_t> running_;  // in a league, the last to play at the end
};

}  // namespace ludex::arena
