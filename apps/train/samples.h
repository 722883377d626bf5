#pragma once

#include "games/othello/rules/board.h"

namespace ludex::othello {

/// A board, and the margin that the side to move can expect.
struct Sample {
  Board board;
  float discs;
  std::uint32_t game;  ///< Whole games are held out from fitting, since their boards are alike.
};

}  // namespace ludex::othello
