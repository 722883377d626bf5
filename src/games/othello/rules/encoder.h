#pragma once

#include "game/encoder.h"
#include "games/othello/rules/play.h"

namespace ludex::othello {

/// Its batches play on the vector kernels. The rules must outlive it.
std::unique_ptr<Encoder> make_encoder(const OthelloRules& rules);

}  // namespace ludex::othello
