#pragma once

#include <string>

#include "games/othello/record/ruling.h"

namespace ludex::othello {

struct DiagramWishes {
  /// Moves count from 1. These get their numbers, on the board as it stood before the first. With
  /// `first` after `last`, it is the position after `last`.
  std::size_t first = 1;
  std::optional<std::size_t> last;     ///< The game's last, if not given.
  std::optional<std::string> caption;  ///< In place of the players, or of whose move it is.
  bool is_black_and_white = false;
};

/// The board as SVG, with a mark on the last move unless that is a pass.
std::string position_diagram(const Position& position, Square last);

/// The game as SVG, with the marks that its record has on the position after the last move shown.
Result<std::string> diagram_of(const OthelloRuling& game, const DiagramWishes& wishes);

}  // namespace ludex::othello
