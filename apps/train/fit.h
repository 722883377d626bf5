#pragma once

#include <memory>
#include <vector>

#include "games/othello/engine/network.h"
#include "train/samples.h"

namespace ludex::othello {

/// Stochastic gradient descent from scratch. The network values all eight images of a board alike.
std::unique_ptr<Network> fit(std::vector<Sample> samples, int epochs);

}  // namespace ludex::othello
