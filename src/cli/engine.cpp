#include <unistd.h>

#include "arena/engine/thinker.h"
#include "cli/commands.h"
#include "games/othello/rules.h"
#include "games/registry.h"

namespace ludex::cli {

void run_engine(const EngineOptions& options, Console& console) {
  if (options.protocol != "ugi" && options.game != othello::game_name)
    return console.refuse("GTP and NBoard are for Othello; the other games use UGI");
  const Result<NamedBot> bot = parse_bot(options.bot);
  if (!bot) return console.refuse(bot.error().message);
  std::optional<GameOptions> game_options =
      read_options_of(options.game, options.option_values, console);
  if (!game_options) return;
  const auto thinker = arena::Thinker::make(game_type(options.game), std::move(*game_options),
                                            bot->spec, options.seed);
  if (!thinker) return console.report_or_refuse(thinker.error());

  const std::map<std::string, decltype(&arena::ugi_responder)> responders{
      {"ugi", arena::ugi_responder},
      {"gtp", arena::gtp_responder},
      {"nboard", arena::nboard_responder}};
  const arena::Responder respond = responders.at(options.protocol)(**thinker);
  LineSplitter lines(descriptor_source(STDIN_FILENO));
  for (std::optional<Line> line; console.can_write() && (line = lines.next()); console.flush()) {
    if (!respond(line->text, console.out())) return;
  }
}

}  // namespace ludex::cli
