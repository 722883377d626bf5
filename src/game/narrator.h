#pragma once

#include "game/state.h"
#include "text/json_output.h"

namespace ludex {

/// What a Game may be as well, for someone who draws and animates it in a program of their own.
/// Seats are 0 and 1. Both answers hold only what the viewer may see, or else an onlooker.
/// npm/src/events.ts has their types.
class Narrator {
 public:
  virtual ~Narrator() = default;

  /// An array of what the last move has set off, or the deal if there has been no move.
  [[nodiscard]] virtual Json events(const State& state, std::optional<Seat> viewer) const = 0;
  /// All that lies on the table. A move's events lead from one of these to the next.
  [[nodiscard]] virtual Json scene(const State& state, std::optional<Seat> viewer) const = 0;
};

}  // namespace ludex
