#pragma once

#include <span>

#include "base/rng.h"
#include "games/othello/engine/network.h"

namespace ludex::othello {

/// A board, and the margin that the side to move can expect.
struct Sample {
  Board board;
  float discs;
};

/// How much work goes into a label.
struct Care {
  int depth;           ///< Of the search, but late in a game it goes two plies further.
  int solved_empties;  ///< From here on, values are exact.
  float lambda;        ///< The share of a label that comes from the rest of its game, as in TD(λ).
};

/// Fills `samples` from games that the network plays against itself.
void play_for(std::span<Sample> samples, const Network& network, const Care& care, Rng rng);

}  // namespace ludex::othello
