// Kernels::count_paths.
#if defined(LUDEX_OTHELLO_PERFT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LUDEX_OTHELLO_PERFT_INL_H
#undef LUDEX_OTHELLO_PERFT_INL_H
#else
#define LUDEX_OTHELLO_PERFT_INL_H
#endif

#include <algorithm>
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
  Column<batch_size + 80> own, other;
  std::array<std::uint8_t, batch_size + 80> square;
  std::size_t size = 0;
};

inline std::uint64_t count_after(Plies& plies, int depth);

/// Adds the board's moves to `plies`, and counts `depth` plies on from those that no longer fit.
HWY_INLINE std::uint64_t enqueue(Plies& plies, Board board, Bitboard moves, int depth) {
  // Writing more than most boards need is cheaper than mispredicting where each one's moves end.
  constexpr std::size_t at_once = lane_count == 1 ? 1 : std::max<std::size_t>(12, 2 * lane_count);
  const std::size_t size = plies.size + count(moves);
  for (std::size_t at = plies.size; at < size; at += at_once) {
#pragma GCC unroll 8
    for (std::size_t lane = 0; lane < at_once; lane += lane_count) {
      hn::StoreU(each(board.own), tag, &plies.own[at + lane]);
      hn::StoreU(each(board.other), tag, &plies.other[at + lane]);
    }
#pragma GCC unroll 16
    for (std::size_t move = 0; move < at_once; ++move) {
      plies.square[at + move] = take_any_first(moves);
      asm("" ::: "memory");  // Or the compiler gathers them into a vector, at greater cost.
    }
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
  hn::StoreU(hn::Zero(tag), tag, &plies.own[size]);
  hn::StoreU(hn::Zero(tag), tag, &plies.other[size]);
  std::fill_n(&plies.square[size], 8, 0);
  for (std::size_t at = 0; at < size; at += lane_count) {
    const Boards boards =
        after({plies.own.load(at), plies.other.load(at)}, spread_from(&plies.square[at], 63));
    plies.own.store(at, boards.own);
    plies.other.store(at, boards.other);
  }

  Column<batch_size + 80> moves;
  Vector move_count = hn::Zero(tag);
  Vector stuck_count = hn::Zero(tag);
  for (std::size_t at = 0; at < size; at += lane_count) {
    const Vector legal = moves_of({plies.own.load(at), plies.other.load(at)});
    moves.store(at, legal);
    move_count += count_of(legal);
    stuck_count -= hn::VecFromMask(tag, is_zero(legal));
  }
  const std::size_t stuck = hn::GetLane(hn::SumOfLanes(tag, stuck_count));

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
