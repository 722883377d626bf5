#include "cli/championship/commands.h"
#include "cli/flags/declarations.h"
#include "cli/flags/shared.h"

namespace ludex::cli {
namespace {

void add_sheet_options(CLI::App& command, SheetOptions& sheet) {
  command
      .add_option("--players", sheet.players,
                  "The entrants: a name a line, perhaps with '(withdrawn)', or a table")
      ->type_name("FILE");
  command.add_option("--trust", sheet.trust, "What counts if they differ: sheet or transcripts")
      ->option_text("WHICH")
      ->check(CLI::IsMember({"sheet", "transcripts"}));
}

}  // namespace

void add_pair(CLI::App& app, Program program) {
  auto [command, options] =
      add_command(app, "pair", "Draw the next round of a championship", program.console, run_pair);
  options.game.games = program.games;
  command
      .add_option("RESULTS", options.results,
                  "The sheet so far: round, player1, player2, score1, score2")
      ->required()
      ->type_name("");
  add_sheet_options(command, options.sheet);
  command.get_option("--players")->required();
  command.add_option("--system", options.system, "swiss (default) or round-robin")
      ->option_text("NAME")
      ->check(CLI::IsMember({"swiss", "round-robin"}));
  command.add_option("--game", options.game.name, "The game, if the scores do not show it")
      ->option_text("NAME")
      ->check(CLI::IsMember(game_names(program.games)));
  add_number(command, "--seed", options.seed, "Decides among equally good rounds", 0);
  CLI::Option* json = command.add_flag("--json", options.json, "Print one JSON object");
  command.add_flag("--csv", options.csv, "Print rows to add to the sheet")->excludes(json);
}

void add_standings(CLI::App& app, Program program) {
  auto [command, options] =
      add_command(app, "standings", "Rank the players of a results sheet or of any records",
                  program.console, run_standings);
  add_input_options(command, program.games, options.input);
  command
      .add_option("--sort", options.sort, "The order (default: points, or elo for an uneven match)")
      ->type_name("BY")
      ->check(CLI::IsMember({"points", "elo"}));
  command.add_option("--event", options.event, "Count only events whose name contains this");
  add_sheet_options(command, options.sheet);
  command.add_option("--tie-break", options.sheet.tie_break, "score (default) or brightwell")
      ->option_text("NAME")
      ->check(CLI::IsMember({"score", "brightwell"}));
  add_number(command, "--constant", options.constant, "Brightwell's weight of a point", 0, 1000);
  CLI::Option* html =
      command.add_option("--html", options.html, "Also write a page to publish")->type_name("FILE");
  add_force(command, options.force);
  command.add_option("--title", options.title, "The page's heading")->needs(html);
  CLI::Option* json = command.add_flag("--json", options.json, "Print one JSON object");
  CLI::Option* csv =
      command.add_flag("--csv", options.csv, "Print a table for a spreadsheet")->excludes(json);
  command.add_flag("--pairs", options.pairs, "Add the margins and pairs of a match's files")
      ->excludes(csv);
}

}  // namespace ludex::cli
