#pragma once

#include <string>

#include "games/othello/rules/rules.h"

namespace ludex::othello {

/// The board as SVG, with a mark on the last move unless that is a pass.
std::string position_diagram(const Position& position, Square last = pass);

}  // namespace ludex::othello
