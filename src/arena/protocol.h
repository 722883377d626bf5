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

  /// Once for each process. Gives the options that the bot does not declare.
  virtual std::vector<std::string> greet(Channel& bot) = 0;
  virtual void new_game(Channel& bot, const Seating& seating) = 0;
  /// None if it resigns.
  virtual std::optional<std::string> ask(Channel& bot, const Seating& seating) = 0;
  /// What to add to the reason for a forfeit in this game.
  [[nodiscard]] virtual std::string advice(const Match& /*match*/) const { return ""; }
};

/// Fails if the protocol, one of `protocols`, cannot express the game or the options.
Result<std::unique_ptr<Protocol>> make_protocol(std::string_view name, const Game& game,
                                                const EngineOptions& options);

std::unique_ptr<Protocol> make_ugi(const Game& game, const EngineOptions& options,
                                   bool spells_as_cutegames);
Result<std::unique_ptr<Protocol>> make_gtp(const Game& game, const EngineOptions& options);
Result<std::unique_ptr<Protocol>> make_nboard(const Game& game, const EngineOptions& options);

/// The position as the Othello bots written for cutegames read it: with a pass as 0000, and a board
/// as rows between slashes. That of any other game is as usual.
std::string cutegames_position(const Match& match);

}  // namespace ludex::arena
