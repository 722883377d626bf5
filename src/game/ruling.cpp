#include "game/ruling.h"

#include "text/unicode.h"

namespace ludex {

std::optional<std::string> Ruling::disagreement() const {
  const Outcome replayed = outcome();
  if (!header().stated || replayed.ending != Ending::played ||
      header().stated->winner == replayed.winner)
    return std::nullopt;
  return "the recorded winner is not the replay's";
}

std::optional<std::string> early_end(const Outcome& outcome, PerSeat<std::string_view> players,
                                     const Header& header) {
  if (!outcome.winner) return std::nullopt;
  const std::string loser = printable(players[opponent(*outcome.winner)]);
  if (outcome.ending == Ending::resigned) return loser + " resigned";
  if (outcome.ending == Ending::timeout) return loser + " ran out of time";
  if (outcome.ending != Ending::forfeit) return std::nullopt;
  const std::string_view reason = header.tag(reason_tag);
  return loser + (reason.empty() ? " forfeited" : " forfeited: ") + printable(reason);
}

}  // namespace ludex
