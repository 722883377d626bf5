#include "core/ruling.h"

#include <fmt/core.h>

#include "core/unicode.h"

namespace ludex {

std::optional<std::string> Ruling::disagreement() const {
  const Outcome replayed = outcome();
  if (!header().stated || replayed.ending != Ending::played ||
      header().stated->winner == replayed.winner)
    return std::nullopt;
  return "the recorded winner is not the replay's";
}

std::optional<std::string> early_end(const Ruling& ruling) {
  const Outcome outcome = ruling.outcome();
  if (!outcome.winner) return std::nullopt;
  const std::string loser = printable(ruling.players()[opponent(*outcome.winner)]);
  if (outcome.ending == Ending::resigned) return loser + " resigned";
  if (outcome.ending == Ending::timeout) return loser + " ran out of time";
  if (outcome.ending != Ending::forfeit) return std::nullopt;
  const std::string_view reason = ruling.header().tag(reason_tag);
  return loser + (reason.empty() ? " forfeited" : " forfeited: ") + printable(reason);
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
