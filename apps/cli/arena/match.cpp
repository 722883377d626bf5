#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/fresh_seed.h"
#include "base/seeds.h"
#include "cli/flags.h"
#include "platform/system.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"
#include "tools/arena/class_roster.h"
#include "tools/arena/runner.h"
#include "tools/arena/tournament.h"
#include "tools/contest/marking/download.h"

namespace ludex::cli {
namespace {

struct MatchOptions {
  GameChoice game;
  std::vector<std::string> bots;
  std::string roster;
  LimitOptions limits;
  bool gauntlet = false;
  std::uint64_t games = 0;  ///< 0 if not given.
  std::optional<std::uint64_t> seed;
  std::size_t threads = available_cores();
  std::string openings;
  int opening_moves = -1;  ///< -1 for the game's usual number.
  ClockOptions time;
  std::string sprt;
  std::string sprt_model = "normalized";
  double alpha = Sprt().alpha;
  double beta = Sprt().beta;
  std::string database;
  bool ignore_hashes = false;
  std::string shard;
  std::string log;
  bool force = false;
  bool times = false;
  bool json = false;
};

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

Result<arena::Openings> openings_of(const MatchOptions& options, const ChosenGame& chosen,
                                    std::uint64_t seed) {
  const int usual_moves = chosen.game->customs().opening_moves;
  if (usual_moves == 0 && (!options.openings.empty() || options.opening_moves > 0))
    return fail(options.game.name + " has no openings");
  if (options.openings.empty())
    return arena::Openings(options.opening_moves >= 0 ? options.opening_moves : usual_moves);
  return arena::Openings::read(options.openings, referee_for(options.game, chosen), seed);
}

/// Any fault in the file is named once it is opened to be written.
std::optional<arena::MatchFile> stored_run(const MatchOptions& options) {
  Result<arena::MatchFile> file = arena::MatchFile::to_read(options.database);
  return file ? std::optional(std::move(*file)) : std::nullopt;
}

/// A run goes on under the edition of the rules that it began with.
GameChoice with_edition(const MatchOptions& options) {
  GameChoice game = options.game;
  if (!game.type().has_editions() || game.values.contains(edition_name)) return game;
  const std::optional<arena::MatchFile> file = stored_run(options);
  const std::string setting(arena::edition_setting);
  game.values.emplace(edition_name, OptionValue{file && file->settings().contains(setting)
                                                    ? file->settings().at(setting)
                                                    : std::to_string(game.type().newest_edition)});
  return game;
}

/// Whoever knows a league's seed can compute its deals.
Result<std::uint64_t> seed_of(const MatchOptions& options) {
  if (options.seed || options.roster.empty()) return options.seed.value_or(1);
  if (const std::optional<arena::MatchFile> file = stored_run(options);
      file && file->lasting_seed())
    return *file->lasting_seed();
  if (options.shard.empty() || options.shard == "1/1") return fresh_seed();
  return fail(fmt::format("a league's shards need one secret seed; give each of them --seed {}",
                          fresh_seed()));
}

/// The file has the seed, and a log has both bots' hands.
Status check_secrets(const arena::Tournament& tournament, const MatchOptions& options) {
  for (const arena::Contestant& bot : tournament.bots) {
    for (const std::string& secret : {options.database, options.log}) {
      const auto holds_it = [&](const std::filesystem::path& folder) {
        return lies_in(secret, folder);
      };
      if (!secret.empty() &&
          std::ranges::any_of(bot.folder.empty() ? bot.files.folders : Paths{bot.folder}, holds_it))
        return fail(fmt::format("{} could read {}, which is in its folder; keep that elsewhere",
                                quote(bot.name), quote(secret)));
    }
  }
  return {};
}

/// Empty unless the roster is a download.
Result<arena::ClassRoster> class_roster_of(const MatchOptions& options, Console& console) {
  if (!is_download(options.roster)) return {};
  return confinement_of(options.limits, Author::strangers).and_then([&](Confinement confinement) {
    confinement.hidden = {options.roster};
    Result<arena::ClassRoster> roster =
        arena::build_roster(options.roster, confinement, options.threads);
    for (const Diagnostic& remark : roster ? roster->remarks : std::vector<Diagnostic>())
      console.report(remark);
    return roster && roster->bots.size() < 2 ? fail("fewer than two bots can be built")
                                             : std::move(roster);
  });
}

Result<arena::Tournament> tournament_of(const MatchOptions& options, const ChosenGame& chosen,
                                        const arena::ClassRoster& class_roster) {
  if (options.games % 2 != 0) return fail("--games must be even, since games are played in pairs");
  arena::Tournament tournament{.game = options.game.name,
                               .game_options = chosen.options,
                               .is_league = !options.roster.empty(),
                               .is_gauntlet = options.gauntlet,
                               .log_folder = options.log,
                               .force = options.force};
  Status status;
  const auto take = [&](auto& member, auto result) {
    if (result) member = std::move(*result);
    if (!result && status) status = Failure(result.error());
  };
  take(tournament.time, time_control(options.time));
  take(tournament.seed, seed_of(options));
  if (!tournament.is_league)
    take(tournament.bots, arena::parse_bots(options.bots));
  else if (is_download(options.roster))
    tournament.bots = class_roster.bots;
  else
    take(tournament.bots, arena::read_roster(options.roster, tournament.time));
  take(tournament.sprt, sprt_of(options));
  take(tournament.openings, openings_of(options, chosen, guarded(tournament.seed, "opening")));
  if (!options.shard.empty()) take(tournament.shard, arena::parse_shard(options.shard));
  if (tournament.sprt) tournament.games = games_under_sprt;
  if (options.games > 0) tournament.games = options.games;
  const std::size_t bots = tournament.bots.size();
  if (tournament.is_league && tournament.games * (bots * (bots - 1) / 2) > arena::most_league_games)
    return fail(fmt::format("a league has at most {} games in all; lower --games",
                            arena::most_league_games));
  return status.map([&] { return std::move(tournament); });
}

/// Gives the names of the bots that it takes out.
Result<std::vector<std::string>> open_league(arena::Tournament& league, const Game& game,
                                             const std::stop_token& stop, Console& console) {
  const Result<arena::RollCall> call = call_roll(league, game, stop);
  if (stop.stop_requested()) return fail("stopped while the bots were starting");
  if (!call) return Failure(call.error());
  for (const Diagnostic& remark : call->remarks) console.report(remark);
  if (league.bots.size() < 2) return fail("fewer than two bots can start");
  return call->absent;
}

Status prepare(arena::Runner& runner, const MatchOptions& options, Console& console) {
  if (options.roster.empty()) {
    const Result<std::vector<Diagnostic>> started = runner.try_bots();
    if (!started) return Failure(started.error());
    for (const Diagnostic& warning : *started) console.report(warning);
  }
  if (options.database.empty()) return {};
  return runner.keep_in(options.database, options.ignore_hashes).map([&](std::uint64_t reused) {
    for (const std::string& change : runner.changes()) console.report({Severity::note, change});
    if (reused == 0) return;
    console.report({Severity::note, fmt::format("reused {} from {}",
                                                counted(static_cast<std::int64_t>(reused), "game"),
                                                quote(options.database))});
  });
}

void print_results(const arena::Results& results, const std::vector<std::string>& left_out,
                   const MatchOptions& options, Console& console) {
  if (options.json) {
    Json json = results.json(options.times);
    if (!options.roster.empty()) json["not_started"] = left_out;
    console.out() += to_text(json) + '\n';
    return;
  }
  console.out() += results.text(options.times);
  if (!left_out.empty())
    console.out() += "\nCould not start: " + printable(listed(left_out, "and")) + '\n';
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
  if (const Status read = arena::read_clock(options.clock, time); !read)
    return fail("--clock: " + read.error().message);
  return time;
}

void run_match(const MatchOptions& options, Console& console) {
  const std::optional<ChosenGame> chosen = make_game(with_edition(options), console);
  if (!chosen) return;
  const Result<arena::ClassRoster> class_roster = class_roster_of(options, console);
  if (!class_roster) return console.report(class_roster.error());
  Result<arena::Tournament> tournament = tournament_of(options, *chosen, *class_roster);
  if (!tournament) return console.report_or_refuse(tournament.error());
  const Result<Confinement> confinement =
      confinement_of(options.limits, tournament->is_league ? Author::strangers : Author::user);
  if (!confinement) return console.report(confinement.error());
  tournament->confinement = *confinement;
  if (is_download(options.roster)) tournament->confinement.hidden = {options.roster};
  if (const Status safe =
          confinement->is_sandboxed ? check_secrets(*tournament, options) : Status();
      !safe)
    return console.refuse(safe.error().message);
  const std::stop_source stop = catch_interrupts();
  auto left_out = tournament->is_league
                      ? open_league(*tournament, *chosen->game, stop.get_token(), console)
                      : std::vector<std::string>();
  if (!left_out) return console.report(left_out.error());
  std::ranges::copy(class_roster->unbuilt, std::back_inserter(*left_out));
  Result<arena::Runner> runner =
      arena::Runner::make(*tournament, *chosen->game, options.threads, stop);
  if (!runner) return console.refuse(runner.error().message);
  if (const Status ready = prepare(*runner, options, console); !ready)
    return console.report(ready.error());

  const auto note = [&](std::string message) {
    console.report({Severity::note, std::move(message)});
  };
  if (tournament->is_league && !options.seed)
    note(fmt::format("the seed is {}; keep it from the bots' authors", tournament->seed));
  if (const std::size_t size = tournament->openings.size(); size > 0 && 2 * size < options.games)
    note(fmt::format("the openings repeat after {} games", 2 * size));
  if (const Status played = play(*runner, *tournament, console); !played)
    return console.report(played.error());

  const arena::Results& results = runner->results();
  print_results(results, *left_out, options, console);
  for (std::string& doubt : results.doubts()) console.report({Severity::warning, std::move(doubt)});
  if (const std::int64_t forfeits = runner->forfeits_under_load(); forfeits > 0) {
    console.report({Severity::warning, fmt::format("the machine was too busy to trust {} on time; "
                                                   "use fewer --threads, or a quiet machine",
                                                   counted(forfeits, "forfeit"))});
  }
  if (!runner->is_finished()) {
    note(options.database.empty() ? "stopped early; with --db, a run can be resumed"
                                  : "stopped early; the same command resumes the run");
    console.set_status(exit_interrupted);
  }
}

void add_match(Flags& program) {
  auto [command, options] = program.add("match", "Play a tournament between bots", run_match);
  command.game(options.game);
  command.text("--bot", options.bots, "BOT",
               "Twice or more: [NAME=] then random, greedy, best, mcts:iterations=100,\nor a "
               "program, as in 'ugi:python3 bot.py', 'cutegames:...', 'gtp:...' or\n'nboard:...'");
  command
      .text("--roster", options.roster, "FILE",
            "A league's bots: one a line, a table of name, bot, clock and folder,\nor a class's "
            "download, as a folder or a zip")
      .excludes({"--bot"});
  command.flag("--gauntlet", options.gauntlet, "The first bot plays the others, who do not meet")
      .excludes({"--roster"});
  command.number("--games", options.games, "Games for each pairing, even (default: 100)", 2,
                 1'000'000'000);
  command.seed(options.seed,
               "Seed of the deals, openings and bots (default: 1, but for a\nleague a fresh one, "
               "which --db keeps)");
  command.threads(options.threads, "Games to play at once");
  command.text("--openings", options.openings, "FILE",
               "Othello records to start from, such as XOT");
  command
      .number("--opening-moves", options.opening_moves,
              "Random moves to start Othello with (default: 6)", 0, 40)
      .excludes({"--openings"});
  command.clock(options.time);
  command
      .text("--sprt", options.sprt, "ELO0,ELO1",
            "Stop once the first bot's lead is shown to be one of these")
      .excludes({"--roster"});
  command
      .choice("--sprt-model", options.sprt_model, "NAME", {"normalized", "logistic"},
              "The kind of Elo (default: normalized)")
      .needs("--sprt");
  command.number("--alpha", options.alpha, "The risk of accepting ELO1 wrongly", 1e-6, 0.49)
      .needs("--sprt");
  command.number("--beta", options.beta, "The risk of accepting ELO0 wrongly", 1e-6, 0.49)
      .needs("--sprt");
  command.text("--db", options.database, "FILE",
               "Keep the games in this SQLite file, and resume from it");
  command
      .flag("--ignore-hashes", options.ignore_hashes,
            "Resume although programs or files have changed")
      .needs("--db");
  command.text("--shard", options.shard, "K/N", "Play only this share of the games")
      .excludes({"--sprt"});
  command.text("--log", options.log, "DIR",
               "Keep all that the bots say and hear, a file for each game");
  command.force(options.force);
  command.limits(options.limits, "in a sandbox");
  command.flag("--times", options.times, "Report each bot's thinking time too");
  command.flag("--json", options.json, "Print one JSON object");
  command.game_options(options.game.values, Use::playing);
  command.footer(
      "A roster's programs run in a sandbox. Those of --bot have your rights, unless you add "
      "--sandbox.");
}

}  // namespace ludex::cli
