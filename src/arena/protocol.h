#pragma once

#include "arena/connection.h"
#include "arena/player.h"

namespace ludex::arena {

/// Names and values, as given before a bot's command.
using EngineOptions = std::map<std::string, std::string>;

/// The referee's side of a conversation. The caller sets the deadlines.
class Protocol {
 public:
  virtual ~Protocol() = default;

  /// Once for each process.
  virtual void greet(Connection& bot) = 0;
  virtual void new_game(Connection& bot, const Seating& seating) = 0;
  /// None if it resigns.
  virtual std::optional<std::string> ask(Connection& bot, const Seating& seating) = 0;
};

/// Each fails if the protocol cannot express the game or the options.
Result<std::unique_ptr<Protocol>> make_ugi(const Game& game, const EngineOptions& options);
Result<std::unique_ptr<Protocol>> make_gtp(const Game& game, const EngineOptions& options);
Result<std::unique_ptr<Protocol>> make_nboard(const Game& game, const EngineOptions& options);

}  // namespace ludex::arena
