#pragma once

#include <memory>
#include <vector>

#include "games/othello/engine/network.h"
#include "train/samples.h"

namespace ludex::othello {

/// Stochastic gradient descent from scratch. The network values all eight images of a board alike.
/// `haste` scales the steps.
std::unique_ptr<Network> fit(std::vector<Sample> samples, int epochs, float haste);

}  // namespace ludex::othello
