#pragma once

#include <cstdint>

#include "game/game.h"
#include "games/othello/rules/kernels.h"

// Whole jobs for the kernels, shared among threads. Their results do not depend on the threads.
namespace ludex::othello {

/// The sequences of `depth` plies from the standard start, with no hash table and no symmetry.
std::uint64_t perft(const Kernels& kernels, int depth, std::size_t threads);

PlayoutTotals play_random_games(const Kernels& kernels, const Position& start,
                                const PlayoutJob& job);

}  // namespace ludex::othello
