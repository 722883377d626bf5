// What a referee may send to `ludex engine`.
#include "findings.h"
#include "games/registry.h"
#include "protocols/protocol.h"
#include "protocols/thinker.h"
#include "text/fields.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace ludex;
  static const std::string protocol = fuzz::setting("FORMAT");
  const char* game =
      protocol == "ugi" ? std::array{"othello", "roshambo", "velmar"}[size % 3] : "othello";
  const auto thinker = Thinker::make(game_type(game), {}, {"greedy"}, 1).value();
  // An order to stop follows each line, or a hint might take hours.
  const std::string commands = replace_all(replace_all({data, size}, "\r", "\n") + '\n', "\n",
                                           protocol == "nboard" ? "\nping 0\n" : "\nstop\n");
  Conversation referee(
      memory_source(commands), [] { return true; },
      [](std::string_view lines) {
        fuzz::require(lines.empty() || lines.ends_with('\n'));
        fuzz::require_terminal_safe(lines);
        return true;
      });
  find_protocol(thinker->game(), protocol)->engine(*thinker, referee);
  return 0;
}
