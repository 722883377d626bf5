#include "cli/commands.h"
#include "cli/flags/declarations.h"
#include "cli/flags/shared.h"
#include "text/phrases.h"
#include "tools/training/npz.h"

namespace ludex::cli {

void add_judge(CLI::App& app, Program program) {
  auto [command, options] =
      add_command(app, "judge", "Check records against the rules and give the verdicts",
                  program.console, run_judge);
  add_input_options(command, program.games, options.input);
  add_selection_options(command, options.input);
  CLI::Option* json =
      command.add_flag("--json", options.json, "Print a line of JSON for each game");
  CLI::Option* explain =
      command.add_flag("--explain", options.explain, "Show the working")->excludes(json);
  command.add_flag("--summary", options.summary, "Print totals only")->excludes(json, explain);
}

void add_convert(CLI::App& app, Program program) {
  auto [command, options] =
      add_command(app, "convert", "Write records in another format", program.console, run_convert);
  add_input_options(command, program.games, options.input);
  add_game_options(command, program.games, options.input.game.values, Use::encoding);
  add_selection_options(command, options.input);
  std::vector<std::string> formats;
  for (const Export& format : exports(program.games)) formats.emplace_back(format.name);
  formats.emplace_back(training::npz_name);
  command.add_option("--to", options.to, listed(formats, "or"))->required()->type_name("FORMAT");
  command.add_option("-o,--output", options.output, "Write to this file, once it is whole")
      ->type_name("FILE");
  command.add_flag("--force", options.force,
                   "Replace an input, a file of another kind, or one with games left out");
}

}  // namespace ludex::cli
