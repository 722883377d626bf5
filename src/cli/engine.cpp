#include <unistd.h>

#include "arena/engine/thinker.h"
#include "cli/commands.h"
#include "core/files.h"
#include "games/othello/rules.h"
#include "games/registry.h"

namespace ludex::cli {

void run_engine(const EngineOptions& options, Console& console) {
  if ((options.protocol == "gtp" || options.protocol == "nboard") &&
      options.game != othello::game_name)
    return console.refuse("GTP and NBoard are for Othello; the other games use UGI");
  const Result<NamedBot> bot = parse_bot(options.bot);
  if (!bot) return console.refuse(bot.error().message);
  std::optional<GameOptions> game_options =
      read_options_of(options.game, options.option_values, console);
  if (!game_options) return;
  const auto thinker = arena::Thinker::make(game_type(options.game), std::move(*game_options),
                                            bot->spec, options.seed);
  if (!thinker) return console.report_or_refuse(thinker.error());

  if (const auto unused = (*thinker)->match().unused_budget(bot->spec)) console.report(*unused);

  arena::Conversation referee(
      descriptor_source(STDIN_FILENO), [] { return is_readable(STDIN_FILENO); },
      [&](std::string_view lines) {
        console.out() += lines;
        console.flush();
        return console.can_write() && !has_hung_up(STDOUT_FILENO);
      });
  arena::speak(options.protocol, **thinker, referee);
}

}  // namespace ludex::cli
