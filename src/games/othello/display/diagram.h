#pragma once

#include <string>

#include "games/othello/record/ruling.h"

namespace ludex::othello {

/// The board as SVG, with a mark on the last move unless that is a pass.
std::string position_diagram(const Position& position, Square last = pass);

/// The whole game on one board, where each disc has its move's number and its player's colour.
std::string numbered_diagram(const OthelloRuling& game);

}  // namespace ludex::othello
