#pragma once

#include <atomic>

#include "arena/clock.h"
#include "bots/spec.h"
#include "core/game.h"

namespace ludex::arena {

/// One seat in one game.
struct Seating {
  const Match& match;
  const GameClock& clock;
  Seat seat;
  Rng rng;
};

/// A bot as one worker's games see it. An outside one keeps its process from game to game, and
/// throws a Fault if it misbehaves.
class Player {
 public:
  virtual ~Player() = default;

  /// Starts its program, unless that is running. It fails if the program cannot be run at all.
  virtual Status start() { return {}; }
  /// After start(): those of its settings that will have no effect.
  [[nodiscard]] virtual std::vector<Diagnostic> warnings() const = 0;
  /// The seating's match and clock must last until the next call.
  virtual void sit(const Seating& seating) = 0;
  /// None if it resigns.
  virtual std::optional<std::string> move() = 0;
  /// What to add to the reason for its fault.
  [[nodiscard]] virtual std::string advice(const Match& /*match*/) const { return ""; }
  /// Ends its program after a fault, and gives the end of its standard error.
  virtual std::string dismiss() { return ""; }
};

/// Nothing is started yet. The game and the flag must outlive the player.
Result<std::unique_ptr<Player>> make_player(const NamedBot& bot, const Game& game,
                                            const TimeControl& time, const std::atomic<bool>& stop);

/// The program of a bot, and the files among its arguments.
std::vector<std::string> files_of(const NamedBot& bot);

}  // namespace ludex::arena
