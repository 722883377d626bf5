#pragma once

#include "core/ruling.h"

namespace ludex::arena {

// The tags of a forfeit.
inline constexpr std::string_view reason_tag = "Termination";
inline constexpr std::string_view errors_tag = "StandardError";

/// A row of a tournament file.
struct StoredGame {
  std::uint64_t number = 0;  ///< In the whole schedule, from 0.
  std::string record;        ///< A line of our own format, without its end.
  PerSeat<double> seconds{};
};

/// What the statistics need of a game. It is taken from a ruling, whether fresh or stored.
struct PlayedGame {
  PlayedGame(const Ruling& ruling, StoredGame row)
      : stored(std::move(row)),
        outcome(ruling.outcome()),
        tie_break(ruling.tie_break()),
        reason(ruling.header().tag(reason_tag)),
        errors(ruling.header().tag(errors_tag)) {}

  StoredGame stored;  ///< Its record is empty unless it is yet to be stored.
  Outcome outcome;
  PerSeat<std::int64_t> tie_break;
  std::string reason;
  std::string errors;
};

}  // namespace ludex::arena
