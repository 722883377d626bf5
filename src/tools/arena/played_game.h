#pragma once

#include "database/run.h"
#include "tools/stats/standings.h"

namespace ludex::arena {

/// Of a game that was lost on time on a busy machine: the share of a core that a program could get.
inline constexpr std::string_view load_tag = "BusyMachine";

/// It is taken from a ruling, whether fresh or stored.
struct PlayedGame : GameResult {
  PlayedGame(const Ruling& ruling, StoredGame row)
      : GameResult(ruling, row.number),
        stored(std::move(row)),
        reason(ruling.header().tag(reason_tag)),
        errors(ruling.header().tag(errors_tag)),
        was_machine_busy(!ruling.header().tag(load_tag).empty()) {}

  StoredGame stored;  ///< Its record is empty unless it is yet to be stored.
  std::string reason;
  std::string errors;
  bool was_machine_busy;
  PerSeat<double> granted{};  ///< The seconds that the clock allowed. A file does not keep them.
};

}  // namespace ludex::arena
