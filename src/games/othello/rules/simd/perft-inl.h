// Kernels::count_paths.
#if defined(LUDEX_OTHELLO_PERFT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LUDEX_OTHELLO_PERFT_INL_H
#undef LUDEX_OTHELLO_PERFT_INL_H
#else
#define LUDEX_OTHELLO_PERFT_INL_H
#endif

#include <utility>

#include "games/othello/rules/kernels.h"
#include "games/othello/rules/simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ludex::othello::HWY_NAMESPACE {

/// Small enough that the batches of a whole search stay in the first-level cache.
inline constexpr std::size_t batch_size = 128;

/// Boards with a move each, waiting until there are enough to fill vectors. The slack takes the
/// moves of the board that tips it over.
struct Plies {
  Column<batch_size + 64> own, other, square;
  std::size_t size = 0;
};

inline std::uint64_t count_after(Plies& plies, int depth);

/// Adds the board's moves to `plies`, and counts `depth` plies on from those that no longer fit.
HWY_INLINE std::uint64_t enqueue(Plies& plies, Board board, Bitboard moves, int depth) {
  std::size_t size = plies.size;
  for (; moves != 0; ++size) {
    plies.own[size] = board.own;
    plies.other[size] = board.other;
    plies.square[size] = static_cast<std::uint64_t>(take_first(moves));
  }
  plies.size = size;
  return size >= batch_size ? count_after(plies, depth) : 0;
}

inline std::uint64_t count_paths(std::span<const Board> boards, int depth) {
  if (depth == 0) return boards.size();
  std::uint64_t paths = 0;
  Plies plies;
  for (const Board& board : boards) {
    const Bitboard moves = board.moves();
    const Board passed = board.after_pass();
    if (moves == 0 && passed.moves() != 0) paths += count_paths({&passed, 1}, depth - 1);
    paths += enqueue(plies, board, moves, depth - 1);
  }
  return paths + count_after(plies, depth - 1);
}

/// Plays the waiting moves, and counts `depth` plies on from the boards that they lead to.
inline std::uint64_t count_after(Plies& plies, int depth) {
  const std::size_t size = std::exchange(plies.size, 0);
  if (depth == 0 || size == 0) return size;
  for (std::size_t spare = size; spare % lane_count != 0; ++spare) {
    plies.own[spare] = plies.other[spare] = plies.square[spare] = 0;
  }
  for (std::size_t at = 0; at < size; at += lane_count) {
    const Boards boards = after({plies.own.load(at), plies.other.load(at)}, plies.square.load(at));
    plies.own.store(at, boards.own);
    plies.other.store(at, boards.other);
  }

  auto& moves = plies.square;
  Vector move_count = hn::Zero(tag);
  std::size_t stuck = 0;
  for (std::size_t at = 0; at < size; at += lane_count) {
    const Vector legal = moves_of({plies.own.load(at), plies.other.load(at)});
    moves.store(at, legal);
    move_count += count_of(legal);
    stuck += hn::CountTrue(tag, is_zero(legal));
  }

  std::uint64_t paths = 0;
  const std::size_t spare_lanes = (lane_count - size % lane_count) % lane_count;
  for (std::size_t at = 0; stuck > spare_lanes && at < size; ++at) {
    const Board board{plies.own[at], plies.other[at]};
    if (moves[at] == 0) paths += count_paths({&board, 1}, depth);
  }
  if (depth == 1) return paths + hn::GetLane(hn::SumOfLanes(tag, move_count));

  Plies next;
  for (std::size_t at = 0; at < size; ++at) {
    paths += enqueue(next, {plies.own[at], plies.other[at]}, moves[at], depth - 1);
  }
  return paths + count_after(next, depth - 1);
}

}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
