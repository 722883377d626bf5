#pragma once

#include <vector>

#include "games/othello/engine/book.h"
#include "games/othello/engine/network.h"

namespace ludex::othello {

/// The engine's moves in the positions that it is likeliest to meet. They depend on the arguments
/// and the search, but not on the cores.
std::vector<std::uint64_t> build_book(const Network& network, std::size_t size, int depth);

}  // namespace ludex::othello
