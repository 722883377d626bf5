#include "core/ruling.h"

#include <fmt/core.h>

namespace ludex {

std::optional<std::string> Ruling::disagreement() const {
  const Outcome replayed = outcome();
  if (!header().stated || replayed.ending != Ending::played ||
      header().stated->winner == replayed.winner)
    return std::nullopt;
  return "the recorded winner is not the replay's";
}

std::optional<Diagnostic> disagreement_error(const Origin& origin, const Ruling& ruling) {
  const std::optional<std::string> how = ruling.disagreement();
  if (!how) return std::nullopt;
  const std::string place = origin.line == 0 ? fmt::format("at byte {}, ", origin.offset) : "";
  return Diagnostic{.message = fmt::format("game {}: {}{}", origin.number, place, *how),
                    .line = origin.line,
                    .number = origin.number};
}

void Listener::report_game(const Origin& origin, Diagnostic diagnostic) {
  diagnostic.message.insert(0, fmt::format("game {}: ", origin.number));
  on_diagnostic(origin, std::move(diagnostic));
}

}  // namespace ludex
