#pragma once

#include "tools/stats/standings.h"

namespace ludex::arena {

/// A row of a tournament file.
struct StoredGame {
  std::uint64_t number = 0;  ///< Its fixture's.
  std::string record;        ///< A line of our own format, without its end.
  PerSeat<double> seconds{};
};

/// It is taken from a ruling, whether fresh or stored.
struct PlayedGame : GameResult {
  PlayedGame(const Ruling& ruling, StoredGame row)
      : GameResult(ruling, row.number),
        stored(std::move(row)),
        reason(ruling.header().tag(reason_tag)),
        errors(ruling.header().tag(errors_tag)) {}

  StoredGame stored;  ///< Its record is empty unless it is yet to be stored.
  std::string reason;
  std::string errors;
  PerSeat<double> granted{};  ///< The seconds that the clock allowed. A file does not keep them.
};

}  // namespace ludex::arena
