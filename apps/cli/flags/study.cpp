#include "cli/flags/declarations.h"
#include "cli/flags/shared.h"
#include "cli/study/commands.h"

namespace ludex::cli {
namespace {

void add_archive_options(CLI::App& command, const GameTypes& games, ArchiveOptions& options,
                         const char* player_help) {
  options.input.game.games = games;
  command
      .add_option("FILE", options.input.files,
                  "Othello records, or folders of them; standard input if none")
      ->type_name("");
  add_selection_options(command, options.input);
  command.get_option("--player")->description(player_help);
  command.add_flag("--json", options.json, "Print JSON");
}

}  // namespace

void add_othello_study(CLI::App& app, Program program) {
  auto [explore, exploring] = add_command(
      app, "explore", "Show what was played in an Othello position, and with what results",
      program.console, run_explore);
  explore
      .add_option("--moves", exploring.moves, "The moves that lead to it, as in f5d6c3, or a board")
      ->type_name("TRANSCRIPT");
  add_archive_options(explore, program.games, exploring,
                      "Only this player's games, with their usual lines and mistakes");
  add_number(explore, "--list", exploring.listed, "Games to list, the latest first", 0, 10'000'000);

  auto [puzzles, drilling] =
      add_command(app, "puzzles", "Find Othello endgames in which few moves keep the result",
                  program.console, run_puzzles);
  add_archive_options(puzzles, program.games, drilling,
                      "Only those in which this player gave the result away");
  add_number(puzzles, "--empties", drilling.empties, "Empty squares; with --player, the most", 4,
             24);
  add_number(puzzles, "--count", drilling.count, "Puzzles to find", 1, 1'000'000);
  add_number(puzzles, "--seed", drilling.seed, "Seed of the order of the games", 0);
  add_number(puzzles, "--threads", drilling.threads, "Threads to use", 1, most_threads);

  auto [diagram, drawing] = add_command(app, "diagram", "Draw an Othello game or position as SVG",
                                        program.console, run_diagram);
  drawing.input.game.games = program.games;
  diagram.add_option("FILE", drawing.input.files, "A file of records; standard input if none")
      ->type_name("")
      ->expected(0, 1);
  add_number(diagram, "--number", drawing.number, "Which game of the file", 1, 1'000'000'000);
  add_number(diagram, "--at", drawing.at,
             "The position after this many moves, not the numbered game", 0);
  diagram.add_option("-o,--output", drawing.output, "Write to this file")->type_name("FILE");
  add_force(diagram, drawing.force);
}

}  // namespace ludex::cli
