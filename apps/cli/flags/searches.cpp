#include "cli/study/searches.h"

#include "cli/flags/declarations.h"
#include "cli/flags/shared.h"

namespace ludex::cli {
namespace {

void add_search_options(CLI::App& command, const GameTypes& games, SearchOptions& options,
                        const char* time_help) {
  options.input.game.games = games;
  command
      .add_option("FILE", options.input.files,
                  "Records, or folders of them; standard input if none")
      ->type_name("");
  add_selection_options(command, options.input);
  command
      .add_option("--format", options.input.format,
                  "Read this format, whatever the content suggests")
      ->type_name("NAME");
  add_number(command, "--time-limit", options.seconds, time_help, 0.001, 1e7)->type_name("SECONDS");
  add_number(command, "--hash", options.hash_mib, "Memory for the hash tables", 1, 1 << 17)
      ->type_name("MIB");
  add_number(command, "--threads", options.threads, "Threads to use", 1, most_threads);
  command.add_flag("--json", options.json, "Print a line of JSON for each");
}

}  // namespace

void add_othello_engine(CLI::App& app, Program program) {
  auto [solve, solving] =
      add_command(app, "solve", "Solve Othello positions (OBF), or the ends of records",
                  program.console, run_solve);
  add_search_options(solve, program.games, solving,
                     "For each position; after it, give an estimate");
  solve.add_flag("--all", solving.all, "Score every move");

  auto [analyze, options] =
      add_command(app, "analyze", "Show where a game of Othello or Velmar was won and lost",
                  program.console, run_analyze);
  add_search_options(analyze, program.games, options,
                     "For each game; searches are cut short to keep it");
  add_number(analyze, "--depth", options.depth, "Othello: moves to look ahead", 2, 60);
  add_number(analyze, "--exact", options.exact, "Othello: solve from this many empty squares on", 0,
             64);
  add_number(analyze, "--imposed", options.imposed,
             "Othello: first moves to charge to nobody, where a record does not say", 0, 60);
  add_number(analyze, "--games", options.games, "Velmar: trial games for each figure", 20, 100'000);
}

}  // namespace ludex::cli
