#pragma once

#include <vector>

#include "games/othello/engine/network.h"
#include "train/samples.h"

namespace ludex::othello {

struct Round {
  std::uint32_t number;
  std::uint32_t games;
  int depth;
  int solved_empties;  ///< From here on, values are exact.
  float lambda;        ///< The share of a label that comes from the rest of its game, as in TD(λ).
};

/// The samples depend on the arguments alone: not on the cores, nor on how the engine is tuned.
std::vector<Sample> play_round(const Round& round, const Network& network);

}  // namespace ludex::othello
