#pragma once

#include <stop_token>

#include "bots/spec.h"
#include "platform/process/child.h"
#include "protocols/protocol.h"

namespace ludex {

/// Unwinds a game that is abandoned because the run is ending.
struct Abandoned : std::exception {};

/// A bot that plays one game after another. An outside one keeps its process between them, and
/// throws a Fault if it misbehaves.
class Player {
 public:
  virtual ~Player() = default;

  /// Starts its program, unless that is running. It fails if the program cannot be run at all.
  virtual Status start() { return {}; }
  /// After start(): those of its settings that will have no effect.
  [[nodiscard]] virtual std::vector<Diagnostic> warnings() const = 0;
  /// It forgets any earlier game.
  virtual void sit(const Seating& seating) = 0;
  /// None if it resigns. Throws Abandoned once it has been told to stop.
  virtual std::optional<std::string> move(const Seating& seating) = 0;
  /// Whatever goes wrong now costs it nothing but its process.
  virtual void hear_result(Seat /*seat*/, const Outcome& /*outcome*/) {}
  /// What to add to the reason for its fault.
  [[nodiscard]] virtual std::string advice(const State& /*state*/) const { return ""; }
  /// Ends its program after a fault, and gives the end of its standard error, safe to show.
  virtual std::string dismiss() { return ""; }
};

/// For games that begin as `start` does. Nothing is run yet.
Result<std::shared_ptr<Player>> make_player(const NamedBot& bot, const State& start,
                                            Milliseconds startup = {},
                                            const std::stop_token& stop = {},
                                            const Confinement& confinement = {}, Tap tap = nullptr);

/// Fails unless it starts and answers. Gives warnings about its settings.
Result<std::vector<Diagnostic>> try_player(std::string_view name, Player& player);

/// Removes the words such as "depth=8" that come before the program.
ProtocolOptions take_protocol_options(Command& command);

}  // namespace ludex
