// The commands of `npx ludex`, in place of cli/commands.cpp. npm/src/cli.ts starts the program.
#include "cli/flags.h"

namespace ludex::cli {

void add_commands(Flags& program, const std::vector<std::string>& /*after_dashes*/) {
  for (const auto add : {add_judge, add_validate, add_bots, add_othello_engine, add_othello_study,
                         add_diagram, add_cards})
    add(program);
  // These need processes, threads, file locks, or libraries that are not compiled to WebAssembly.
  for (const std::string name :
       {"convert", "standings", "pair", "generate", "grade", "play", "serve", "match", "selfplay",
        "engine", "balance", "train", "bench"})
    program.absent(name);
}

}  // namespace ludex::cli
