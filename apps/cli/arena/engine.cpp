
#include "bots/spec.h"
#include "cli/flags.h"
#include "platform/files.h"
#include "protocols/protocol.h"
#include "protocols/thinker.h"

namespace ludex::cli {
namespace {

struct EngineOptions {
  GameChoice game;
  std::string bot = "best";
  std::string protocol = "ugi";
  std::uint64_t seed = 1;
};

void run_engine(const EngineOptions& options, Console& console) {
  const Result<NamedBot> bot = parse_bot(options.bot);
  if (!bot) return console.refuse(bot.error().message);
  const std::optional<ChosenGame> chosen = make_game(options.game, console);
  if (!chosen) return;
  const Result<ProtocolKind> protocol = find_protocol(*chosen->game, options.protocol);
  if (!protocol) return console.refuse(protocol.error().message);
  const auto thinker = Thinker::make(options.game.type(), chosen->options, bot->spec, options.seed);
  if (!thinker) return console.report_or_refuse(thinker.error());
  if (const auto unused = unused_budget(chosen->game->bots(), bot->spec)) console.report(*unused);

  Conversation referee(
      descriptor_source(standard_input), [] { return is_readable(standard_input); },
      [&](std::string_view lines) {
        console.out() += lines;
        console.flush();
        return console.can_write() && !has_hung_up(standard_output);
      });
  protocol->engine(**thinker, referee);
}

}  // namespace

void add_engine(Flags& program) {
  auto [command, options] =
      program.add("engine", "Offer a bot to another referee or GUI", run_engine);
  command.game(options.game);
  command.text("--bot", options.bot, "BOT", "A built-in bot (default: best)");
  command.choice("--protocol", options.protocol, "NAME",
                 std::vector<std::string>(protocols.begin(), protocols.end()),
                 "What it speaks (default: ugi)");
  command.number("--seed", options.seed, "Seed of the bot", 0);
  command.game_options(options.game.values, Use::playing);
}

}  // namespace ludex::cli
