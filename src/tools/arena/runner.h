#pragma once

#include "database/match_file.h"
#include "tools/arena/results.h"
#include "tools/arena/worker.h"

namespace ludex::arena {

/// Plays a tournament on several threads, and goes on from the games that a file already has.
class Runner {
 public:
  /// Fails if a bot cannot play this game. A stop abandons the games in progress, and the
  /// runner asks for one when it needs no more. The first two arguments must outlive it.
  static Result<Runner> make(const Tournament& tournament, const Game& game, std::size_t threads,
                             const std::stop_source& stop);

  /// Fails unless every bot starts and answers. Gives warnings about their settings.
  Result<std::vector<Diagnostic>> try_bots();

  /// Keeps the games in this file. Gives the number that it already has of those that count.
  Result<std::uint64_t> keep_in(const std::string& path, bool ignores_hashes);

  /// `watch` is shown each new game once it is among the results, on any one thread at a time.
  Status run(const std::function<void(const Fixture&, const PlayedGame&)>& watch);

  /// After keep_in(): how a league's bots differ from those of the run before.
  [[nodiscard]] const std::vector<std::string>& changes() const { return database_->changes(); }
  [[nodiscard]] const Results& results() const { return results_; }
  /// After run(): whether it was not stopped early.
  [[nodiscard]] bool is_finished() const { return is_finished_; }
  /// Games that were lost on time while the machine could not give a bot a whole core.
  [[nodiscard]] std::int64_t forfeits_under_load() const { return forfeits_under_load_; }

 private:
  Runner(const Tournament& tournament, const Game& game, std::stop_source stop)
      : tournament_(tournament), game_(game), stop_(std::move(stop)) {}

  Status reuse(const std::string& path, StoredGame row);
  void conclude();
  void add(const Fixture& fixture, const PlayedGame& game);

  const Tournament& tournament_;
  const Game& game_;
  std::stop_source stop_;
  Schedule schedule_ = tournament_.schedule();
  Results results_{tournament_};
  std::vector<Worker> workers_;
  std::optional<MatchFile> database_;
  std::map<std::uint64_t, PlayedGame> stored_ahead_;  // of one that is yet to be played
  std::vector<PlayedGame> further_;                   // that a league has from runs with more games
  bool is_finished_ = false;
  std::int64_t forfeits_under_load_ = 0;
};

}  // namespace ludex::arena
