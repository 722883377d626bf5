#pragma once

#include <stdexcept>

#include "game/game.h"
#include "protocols/clock.h"

namespace ludex {

class Conversation;
class Thinker;

/// Unwinds a game that a bot has lost by its conduct. It reads as in "crashed: exit status 3".
struct Fault : std::runtime_error {
  using runtime_error::runtime_error;
};

/// Lines to and from a bot. Whatever goes wrong with it is a Fault.
class Channel {
 public:
  virtual ~Channel() = default;

  virtual void send(std::string_view lines) = 0;
  /// The next line, without its end. It lasts until the next call.
  virtual std::string_view receive() = 0;
  /// Skips to the next line that starts with the word, and gives the rest of it.
  std::string_view receive_after(std::string_view word);
};

/// One seat in a game as it stands.
struct Seating {
  const State& state;
  const GameClock& clock;
  Seat seat;
  Rng rng;
};

/// The referee's side of a conversation. The caller sets the deadlines.
class Protocol {
 public:
  virtual ~Protocol() = default;

  /// Once for each process. Gives the options that the bot does not declare.
  virtual std::vector<std::string> greet(Channel& bot) = 0;
  /// The game may already have moves.
  virtual void new_game(Channel& bot, const Seating& seating) = 0;
  /// None if it resigns.
  virtual std::optional<std::string> ask(Channel& bot, const Seating& seating) = 0;
  virtual void end_game(Channel& /*bot*/, Seat /*seat*/, const Outcome& /*outcome*/) {}
  /// What to add to the reason for a forfeit in this game.
  [[nodiscard]] virtual std::string advice(const State& /*state*/) const { return ""; }
};

/// Names and values, as given before a bot's command.
using ProtocolOptions = std::map<std::string, std::string>;

/// Both sides of one protocol.
struct ProtocolKind {
  /// Fails if it cannot express the options, or games that begin as this one does.
  Result<std::unique_ptr<Protocol>> (*referee)(const State& start, const ProtocolOptions& options);
  /// Answers commands up to `quit` or the end.
  void (*engine)(Thinker& thinker, Conversation& referee);
};

/// The name is one of `protocols`.
Result<ProtocolKind> find_protocol(const Game& game, std::string_view name);

}  // namespace ludex
