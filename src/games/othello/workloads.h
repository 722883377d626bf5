#pragma once

#include <cstdint>

#include "games/othello/kernels.h"

// Whole jobs for the kernels, shared among threads. Their results do not depend on the threads.
namespace ludex::othello {

/// The sequences of `depth` plies from the standard start, with no hash table and no symmetry.
std::uint64_t perft(const Kernels& kernels, int depth, std::size_t threads);

struct PlayoutTotals {
  std::uint64_t black_wins = 0;
  std::uint64_t white_wins = 0;
  std::uint64_t draws = 0;

  bool operator==(const PlayoutTotals&) const = default;
};

/// Uniformly random games from the standard start.
PlayoutTotals play_random_games(const Kernels& kernels, std::uint64_t games, std::uint64_t seed,
                                std::size_t threads);

}  // namespace ludex::othello
