#pragma once

#include <cstdint>
#include <string>

#include "base/parallel.h"
#include "cli/inputs.h"
#include "games/othello/study/analysis_depth.h"
#include "process/confinement.h"
#include "protocols/clock.h"
#include "tools/contest/cases.h"
#include "tools/stats/duel.h"

// Each command takes plain options, so that only command_line.cpp pays for compiling the flag
// parser.
namespace ludex::cli {

struct JudgeOptions {
  InputOptions input;
  bool json = false;
  bool explain = false;
  bool summary = false;
};
void run_judge(const JudgeOptions& options, Console& console);

struct ValidateOptions {
  InputOptions input;
  bool explain = false;
  bool kattis = false;
};
void run_validate(const ValidateOptions& options, Console& console);

struct ConvertOptions {
  InputOptions input;
  std::string to;
  std::string output;
  bool force = false;
};
void run_convert(const ConvertOptions& options, Console& console);

struct SheetOptions {
  std::string players;
  std::string trust = "sheet";
};

struct PairOptions {
  GameChoice game;
  std::string results;
  SheetOptions sheet;
  std::string system = "swiss";
  std::uint64_t seed = 1;
  bool json = false;
  bool csv = false;
};
void run_pair(const PairOptions& options, Console& console);

struct StandingsOptions {
  InputOptions input;
  SheetOptions sheet;
  std::string tie_break = "score";
  double constant = 6;
  std::string html;
  std::string title = "Standings";
  std::string sort = "points";
  std::string event;
  bool pairs = false;
  bool json = false;
  bool csv = false;
};
void run_standings(const StandingsOptions& options, Console& console);

struct CaseOptions {
  GameChoice game;
  std::uint64_t seed = 1;
  std::size_t count = default_case_count;
};
/// Reports the failure, if there is one.
std::optional<Referee> contest_referee(const CaseOptions& options, Console& console);
std::vector<TestCase> generated_cases(const Referee& referee, const CaseOptions& options,
                                      Console& console);

struct GenerateOptions {
  CaseOptions cases;
  std::string folder;
  bool is_package = false;
  bool force = false;
};
void run_generate(const GenerateOptions& options, Console& console);

struct LimitOptions {
  std::size_t memory_mib = 0;  ///< 0 if not given.
  bool sandbox = false;
};
/// It fails if a sandbox is wanted and cannot work.
Result<Confinement> confinement_of(const LimitOptions& options, bool is_always_limited);

struct GradeOptions {
  CaseOptions cases;
  LimitOptions limits;
  std::optional<std::string> submissions;
  std::optional<std::string> tests;
  std::vector<std::string> command;
  double seconds = 2;
  std::size_t threads = available_cores();
  bool exact = false;
  bool json = false;
  bool csv = false;
};
void run_grade(const GradeOptions& options, Console& console);

struct ClockOptions {
  int move_time = 0;  ///< 0 if not given.
  std::string clock;
  int margin = static_cast<int>(TimeControl().margin.count());
  int startup_time = static_cast<int>(TimeControl().startup.count());
};
Result<TimeControl> time_control(const ClockOptions& options);

struct PlayOptions {
  GameChoice game;
  std::string bot;  ///< Empty if not given.
  int seat = 0;     ///< The person's, from 1; 0 if not given.
  std::optional<std::uint64_t> seed;
  std::string save;
  std::string resume;
  std::string from;
  int number = 0;  ///< Of the game in that file; 0 if not given.
  int at = -1;     ///< -1 for the record's end.
  ClockOptions time;
};
void run_play(const PlayOptions& options, Console& console);

struct BotsOptions {
  GameChoice game;
};
void run_bots(const BotsOptions& options, Console& console);

struct MatchOptions {
  GameChoice game;
  std::vector<std::string> bots;
  std::string roster;
  LimitOptions limits;
  bool gauntlet = false;
  std::uint64_t games = 0;  ///< 0 if not given.
  std::uint64_t seed = 1;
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
  bool times = false;
  bool json = false;
};
void run_match(const MatchOptions& options, Console& console);

struct SelfPlayOptions {
  GameChoice game;
  std::string bot = "best";
  std::uint64_t games = 100;
  std::string output;
  double temperature = 1;
  int warm_moves = -1;  ///< -1 for all.
  std::uint64_t seed = 1;
  std::size_t threads = available_cores();
  std::string shard = "1/1";
};
void run_selfplay(const SelfPlayOptions& options, Console& console);

struct EngineOptions {
  GameChoice game;
  std::string bot = "best";
  std::string protocol = "ugi";
  std::uint64_t seed = 1;
};
void run_engine(const EngineOptions& options, Console& console);

struct ServeOptions {
  OptionValues option_values;
  std::vector<std::string> archives;
  int port = 8064;
  std::string listen = "127.0.0.1";
  std::string url;
  std::string data;
};
void run_serve(const ServeOptions& options, Console& console);

struct BalanceOptions {
  OptionValues option_values;
  std::string against;
  std::vector<std::string> decks;
  std::string bot = "greedy";
  std::uint64_t games = 0;  ///< 0 if not given.
  std::uint64_t seed = 1;
  std::size_t threads = available_cores();
  std::int64_t check_games = -1;  ///< Negative if not given.
  std::string card;
  bool no_search = false;
  bool tune = false;
  bool json = false;
  std::string html;
  std::string output;
  std::string deck_output;
};
void run_balance(const BalanceOptions& options, Console& console);

struct SearchOptions {
  InputOptions input;
  std::size_t threads = available_cores();
  std::size_t hash_mib = 256;
  double seconds = 0;  ///< 0 for no limit.
  bool json = false;
};

struct SolveOptions : SearchOptions {
  bool all = false;
};
void run_solve(const SolveOptions& options, Console& console);

struct AnalyzeOptions : SearchOptions {
  int depth = othello::AnalysisDepth().plies;
  int exact = othello::AnalysisDepth().exact_empties;
  int imposed = -1;  ///< -1 if not given.
  std::size_t games = 200;
};
void run_analyze(const AnalyzeOptions& options, Console& console);

struct ArchiveOptions {
  InputOptions input;
  std::string player;
  std::string colour;
  std::string years;
  bool json = false;
};

struct ExploreOptions : ArchiveOptions {
  std::string moves;
  std::size_t listed = 10;
};
void run_explore(const ExploreOptions& options, Console& console);

struct PuzzlesOptions : ArchiveOptions {
  int empties = 12;
  std::size_t count = 10;
  std::uint64_t seed = 1;
  std::size_t threads = available_cores();
};
void run_puzzles(const PuzzlesOptions& options, Console& console);

struct DiagramOptions {
  InputOptions input;
  std::size_t number = 1;
  int at = -1;  ///< -1 for the whole game.
  std::string output;
};
void run_diagram(const DiagramOptions& options, Console& console);

struct CardsOptions {
  OptionValues option_values;
  bool json = false;
};
void run_cards(const CardsOptions& options, Console& console);

struct BenchOptions {
  int depth = 0;
  GameChoice game;
  std::uint64_t games = 2'000'000;
  std::uint64_t seed = 1;
  std::size_t threads = 1;
};
void run_bench_perft(const BenchOptions& options, Console& console);
void run_bench_playouts(const BenchOptions& options, Console& console);

}  // namespace ludex::cli
