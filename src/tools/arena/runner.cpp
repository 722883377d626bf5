#include "tools/arena/runner.h"

#include <fmt/core.h>

#include "base/in_order.h"
#include "store/jsonl.h"
#include "tools/arena/recorder.h"

namespace ludex::arena {

Result<Runner> Runner::make(const Tournament& tournament, const Game& game, std::size_t threads,
                            const std::stop_source& stop) {
  Runner runner(tournament, game, stop);
  while (runner.workers_.size() < threads) {
    Result<Worker> worker = Worker::make(tournament, game, stop.get_token());
    if (!worker) return Failure(worker.error());
    runner.workers_.push_back(std::move(*worker));
  }
  return runner;
}

Result<std::vector<Diagnostic>> Runner::try_bots() { return workers_.front().try_bots(); }

Result<std::uint64_t> Runner::keep_in(const std::string& path, bool ignores_hashes) {
  Result<MatchFile> opened = MatchFile::to_write(path, settings_of(tournament_), ignores_hashes);
  if (!opened) return Failure(opened.error());
  MatchFile& database = database_.emplace(std::move(*opened));
  std::uint64_t end = schedule_.size() == 0 ? 0 : schedule_[schedule_.size() - 1].number + 1;
  if (tournament_.is_league) end = std::numeric_limits<std::uint64_t>::max();
  Status status;
  for (std::uint64_t next = 0; status && next < end && !results_.is_settled();) {
    Result<std::vector<StoredGame>> rows = database.games_from(next);
    if (!rows) return Failure(rows.error());
    next = rows->empty() ? end : rows->back().number + 1;
    for (StoredGame& row : *rows) {
      if (status && row.number < end && !results_.is_settled())
        status = reuse(path, std::move(row));
    }
  }
  // With an SPRT, the number of games is only a ceiling.
  return status
      .and_then(
          [&] { return database.plan(tournament_.sprt ? 0 : schedule_.size() + further_.size()); })
      .map([&] { return results_.games() + stored_ahead_.size() + further_.size(); });
}

// The result is taken from the record by the referee, so there is no second copy to disagree.
Status Runner::reuse(const std::string& path, StoredGame row) {
  const Result<Record> judged = read_jsonl(std::exchange(row.record, {}), tournament_.game, game_);
  if (!judged || judged->ruling().outcome().ending == Ending::open) {
    return Failure(in_file(
        path, {.message = fmt::format("game {} is damaged: {}", row.number + 1,
                                      judged ? "it has no result" : judged.error().message)}));
  }
  PlayedGame game(judged->ruling(), row);
  if (tournament_.is_league && row.number % most_league_games >= tournament_.games) {
    further_.push_back(std::move(game));
  } else if (results_.games() < schedule_.size() &&
             schedule_[results_.games()].number == row.number) {
    add(schedule_[results_.games()], game);
  } else {
    stored_ahead_.emplace(row.number, std::move(game));
  }
  return {};
}

void Runner::add(const Fixture& fixture, const PlayedGame& game) {
  results_.add(fixture, game);
  forfeits_under_load_ += game.was_machine_busy ? 1 : 0;
}

void Runner::conclude() {
  is_finished_ = results_.is_settled() || results_.games() == schedule_.size();
  for (const PlayedGame& game : further_) add(schedule_.league_game(game.stored.number), game);
}

Status Runner::run(const std::function<void(const Fixture&, const PlayedGame&)>& watch) {
  std::optional<Recorder> recorder;
  if (database_) recorder.emplace(*database_);
  std::mutex mutex;
  Status status;
  const auto check = [&](const Status& step) {
    if (step) return;
    const std::scoped_lock lock(mutex);
    if (stop_.request_stop()) status = step;
  };
  const std::uint64_t first = results_.games();
  const auto play = [&](std::uint64_t index, std::size_t worker) -> std::optional<PlayedGame> {
    const Fixture fixture = schedule_[first + index];
    if (stored_ahead_.contains(fixture.number)) return stored_ahead_.at(fixture.number);
    try {
      Result<PlayedGame> game = workers_[worker].play(fixture, recorder.has_value());
      if (!game) return check(Failure(game.error())), std::nullopt;
      StoredGame& row = game->stored;
      if (recorder) check(recorder->add({row.number, std::exchange(row.record, {}), row.seconds}));
      return std::move(*game);
    } catch (const Abandoned&) {
      return std::nullopt;
    }
  };
  const auto count = [&](std::optional<PlayedGame> game) {
    if (!game) return false;
    const Fixture fixture = schedule_[results_.games()];
    add(fixture, *game);
    if (!stored_ahead_.contains(fixture.number)) watch(fixture, *game);
    if (results_.is_settled()) stop_.request_stop();
    return !results_.is_settled();
  };
  run_in_order(results_.is_settled() ? 0 : schedule_.size() - first, workers_.size(), play, count);
  conclude();
  Status stored = recorder ? recorder->finish() : Status();
  // Other threads may have run ahead of the test. Without their games, the file is the same each
  // time.
  if (stored && database_ && results_.is_settled() && results_.games() > first)
    stored = database_->settle(results_.games());
  return status ? stored : status;
}

}  // namespace ludex::arena
