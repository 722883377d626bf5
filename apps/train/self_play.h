#pragma once

#include <span>
#include <vector>

#include "games/othello/engine/network.h"
#include "games/othello/record/record.h"
#include "train/samples.h"

namespace ludex::othello {

struct Round {
  std::uint32_t number;
  std::uint32_t games;
  int depth;
  int solved_empties;  ///< From here on, moves and values are exact.
  float lambda;        ///< The share of a label that comes from the rest of its game, as in TD(λ).
};

/// Half of the games begin as one of `openings` does, if there are any, and the rest at random.
std::vector<Sample> play_round(const Round& round, const Network& network,
                               std::span<const Moves> openings);

}  // namespace ludex::othello
