
#include "bots/spec.h"
#include "cli/arena/commands.h"
#include "platform/files.h"
#include "protocols/protocol.h"
#include "protocols/thinker.h"

namespace ludex::cli {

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

}  // namespace ludex::cli
