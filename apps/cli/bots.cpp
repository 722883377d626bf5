#include <fmt/core.h>

#include "cli/commands.h"

namespace ludex::cli {

void run_bots(const BotsOptions& options, Console& console) {
  const std::optional<ChosenGame> chosen = make_game(options.game, console);
  if (!chosen) return;
  for (const BotKind& kind : chosen->game->bots()) {
    console.out() += fmt::format("{:9} {}\n", kind.name, kind.help);
    for (const Setting& setting : kind.settings) {
      console.out() +=
          fmt::format("{:11} {}=N: {}{}\n", "", setting.name, setting.help,
                      setting.usual ? fmt::format(" (default: {})", *setting.usual) : "");
    }
  }
}

}  // namespace ludex::cli
