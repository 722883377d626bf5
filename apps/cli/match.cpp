#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/commands.h"
#include "cli/interrupt.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "tools/arena/runner.h"

namespace ludex::cli {
namespace {

constexpr std::uint64_t games_under_sprt = 1'000'000;
/// For each bot. The rest are in the totals and the file.
constexpr std::int64_t forfeits_shown = 3;

Result<std::optional<Sprt>> sprt_of(const MatchOptions& options) {
  if (options.sprt.empty()) return std::nullopt;
  if (options.bots.size() != 2) return fail("--sprt compares exactly two bots");
  const std::size_t comma = options.sprt.find(',');
  const auto elo0 = parse_real(options.sprt.substr(0, comma), -200, 200);
  const auto elo1 = parse_real(options.sprt.substr(comma + 1), -200, 200);
  if (!elo0 || !elo1 || *elo0 >= *elo1)
    return fail("--sprt: expected a lower and a higher Elo from -200 to 200, as in 0,5, not " +
                quote(options.sprt));
  return Sprt{*elo0, *elo1, options.alpha, options.beta,
              options.sprt_model == "logistic" ? Sprt::Model::logistic : Sprt::Model::normalized};
}

Result<arena::Openings> openings_of(const MatchOptions& options, const ChosenGame& chosen) {
  const int usual_moves = chosen.game->customs().opening_moves;
  if (usual_moves == 0 && (!options.openings.empty() || options.opening_moves > 0))
    return fail(options.game.name + " has no openings");
  if (options.openings.empty())
    return arena::Openings(options.opening_moves >= 0 ? options.opening_moves : usual_moves);
  return arena::Openings::read(options.openings, referee_for(options.game, chosen), options.seed);
}

Result<arena::Tournament> tournament_of(const MatchOptions& options, const ChosenGame& chosen) {
  if (options.games % 2 != 0) return fail("--games must be even, since games are played in pairs");
  arena::Tournament tournament{.game = options.game.name,
                               .game_options = chosen.options,
                               .is_gauntlet = options.gauntlet,
                               .seed = options.seed,
                               .log_folder = options.log};
  Status status;
  const auto take = [&](auto& member, auto result) {
    if (result) member = std::move(*result);
    if (!result && status) status = Failure(result.error());
  };
  take(tournament.bots, arena::parse_bots(options.bots));
  take(tournament.time, time_control(options.time));
  take(tournament.sprt, sprt_of(options));
  take(tournament.openings, openings_of(options, chosen));
  if (!options.shard.empty()) take(tournament.shard, arena::parse_shard(options.shard));
  if (tournament.sprt) tournament.games = games_under_sprt;
  if (options.games > 0) tournament.games = options.games;
  return status.map([&] { return std::move(tournament); });
}

Status play(arena::Runner& runner, const arena::Tournament& tournament, Console& console) {
  const arena::Results& results = runner.results();
  return runner.run([&](const arena::Fixture& fixture, const arena::PlayedGame& game) {
    if (game.outcome.ending == Ending::forfeit) {
      const std::size_t bot = fixture.bots[opponent(*game.outcome.winner)];
      if (results.forfeits_of(bot) <= forfeits_shown) {
        console.report({.severity = Severity::warning,
                        .message = fmt::format("game {}: {} {}", fixture.number + 1,
                                               quote(tournament.bots[bot].name), game.reason),
                        .excerpt = game.errors.empty() ? "" : game.errors + '\n'});
      }
    }
    if (console.wants_progress()) console.progress(results.progress());
  });
}

}  // namespace

Result<TimeControl> time_control(const ClockOptions& options) {
  TimeControl time{.margin = Milliseconds(options.margin),
                   .startup = Milliseconds(options.startup_time)};
  if (options.move_time > 0) time.move_time = Milliseconds(options.move_time);
  if (options.clock.empty()) return time;
  const std::size_t plus = options.clock.find('+');
  const auto base = parse_real(options.clock.substr(0, plus), 0.001, 1e6);
  const auto increment =
      plus == std::string::npos ? 0 : parse_real(options.clock.substr(plus + 1), 0, 1e6);
  if (!base || !increment)
    return fail("--clock: expected seconds and an increment, as in 10+0.1, not " +
                quote(options.clock));
  time.base = Milliseconds(std::lround(*base * 1000));
  time.increment = Milliseconds(std::lround(*increment * 1000));
  return time;
}

void run_match(const MatchOptions& options, Console& console) {
  const std::optional<ChosenGame> chosen = make_game(options.game, console);
  if (!chosen) return;
  const Result<arena::Tournament> tournament = tournament_of(options, *chosen);
  if (!tournament) return console.report_or_refuse(tournament.error());
  Result<arena::Runner> runner =
      arena::Runner::make(*tournament, *chosen->game, options.threads, catch_interrupts());
  if (!runner) return console.refuse(runner.error().message);
  const Result<std::vector<Diagnostic>> started = runner->try_bots();
  if (!started) return console.report(started.error());
  for (const Diagnostic& warning : *started) console.report(warning);

  const auto note = [&](std::string message) {
    console.report({Severity::note, std::move(message)});
  };
  if (!options.database.empty()) {
    const Result<std::uint64_t> reused = runner->keep_in(options.database, options.ignore_hashes);
    if (!reused) return console.report(reused.error());
    if (*reused > 0)
      note(fmt::format("reused {} from {}", counted(static_cast<std::int64_t>(*reused), "game"),
                       quote(options.database)));
  }
  if (const std::size_t size = tournament->openings.size(); size > 0 && 2 * size < options.games)
    note(fmt::format("the openings repeat after {} games", 2 * size));
  if (const Status played = play(*runner, *tournament, console); !played)
    return console.report(played.error());

  const arena::Results& results = runner->results();
  console.out() +=
      options.json ? to_text(results.json(options.times)) + '\n' : results.text(options.times);
  for (std::string& doubt : results.doubts()) console.report({Severity::warning, std::move(doubt)});
  if (!results.is_settled() && results.games() < tournament->schedule().size()) {
    note(options.database.empty() ? "stopped early; with --db, a run can be resumed"
                                  : "stopped early; the same command resumes the run");
    console.set_status(exit_interrupted);
  }
}

}  // namespace ludex::cli
