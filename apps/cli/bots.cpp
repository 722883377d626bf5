#include <fmt/core.h>

#include "cli/flags.h"

namespace ludex::cli {
namespace {

struct BotsOptions {
  GameChoice game;
};

void run_bots(const BotsOptions& options, Console& console) {
  const std::optional<ChosenGame> chosen = make_game(options.game, console);
  if (!chosen) return;
  for (const BotKind& kind : chosen->game->bots()) {
    console.out() += fmt::format("{:9} {}\n", kind.name, kind.help);
    for (const Setting& setting : kind.settings) {
      console.out() +=
          fmt::format("{:11} {}={}: {}{}\n", "", setting.name,
                      setting.name == policy_setting.name ? "FILE" : "N", setting.help,
                      setting.usual ? fmt::format(" (default: {})", *setting.usual) : "");
    }
  }
}

}  // namespace

void add_bots(Flags& program) {
  auto [command, options] = program.add("bots", "List a game's bots and their settings", run_bots);
  command.game(options.game);
}

}  // namespace ludex::cli
