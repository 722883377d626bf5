#pragma once

#include <cstdint>
#include <span>

#include "base/rng.h"
#include "games/othello/record/record.h"
#include "platform/simd.h"

namespace ludex::othello {

struct BulkReplay {
  Position position;  ///< The start, and afterwards the end if the moves were legal.
  Moves moves;
  bool legal = true;  ///< Cleared by an illegal move.
};

/// Boards that each make one move, laid out for vectors to load.
struct alignas(64) BoardBlock {
  static constexpr std::size_t size = 64;

  std::array<Bitboard, size> own, other;
  std::array<std::uint64_t, size> played;  ///< A legal square, or the pass.
  std::array<Bitboard, size> moves;
};

/// The rules of board.h for many boards at once, one to a vector lane.
/// Every instruction set gives the same results.
struct Kernels {
  /// The sequences of `depth` plies from all the boards. A pass is a ply, and a game that ends
  /// sooner counts as nothing.
  std::uint64_t (*count_paths)(std::span<const Board> boards, int depth);

  /// Plays each board to its end and stores the final margin of the side that was to move.
  /// Each disc goes to the legal square at index `below(count)` of the board's own stream.
  void (*play_out)(std::span<const Board> boards, std::span<const Rng> streams,
                   std::span<int> margins);

  /// Plays each game's moves, with the passes that they need.
  void (*replay)(std::span<BulkReplay> games);

  /// Makes each board's move, and finds the moves that follow.
  void (*advance)(BoardBlock& block);
};

/// `simd` must be supported. AVX2 comes with and without the bit-deposit instruction, which is fast
/// wherever there is AVX-512.
const Kernels& kernels_for(Simd simd, bool deposits = has_fast_deposit());

}  // namespace ludex::othello
