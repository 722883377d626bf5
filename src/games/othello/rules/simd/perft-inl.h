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
#include "games/othello/rules/simd/planes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ludex::othello::HWY_NAMESPACE {

/// Boards with a move each, waiting until there are enough to fill a plane. The slack is for
/// what enqueue() writes past the end.
struct Plies {
  Column<boards_in_plane + 16> own, other;
  std::array<std::uint8_t, boards_in_plane + 16> square;
  std::size_t size = 0;
};

HWY_INLINE void enqueue(Plies& plies, Board board, Bitboard moves) {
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
      LUDEX_FORGET_MEMORY();  // Or the compiler gathers them into a vector, at greater cost.
    }
  }
  plies.size = size;
}

/// The paths of two plies of which one is a pass.
inline std::uint64_t count_with_pass(const Board& board) {
  if (board.moves() == 0) return count(board.after_pass().moves());
  std::uint64_t paths = 0;
  for (Bitboard moves = board.moves(); moves != 0;) {
    const Board next = board.after(take_first(moves));
    paths += next.moves() == 0 && !next.is_over() ? 1 : 0;
  }
  return paths;
}

/// The same for those boards that have a bit in the plane.
HWY_INLINE std::uint64_t count_with_pass(const Plies& boards, Vector plane) {
  Column<lane_count> lanes;
  lanes.store(0, plane);
  std::uint64_t paths = 0;
  for (std::size_t lane = 0; lane < lane_count; ++lane) {
    for (Bitboard bits = lanes[lane]; bits != 0; bits &= bits - 1) {
      const std::size_t at = lane + std::countr_zero(bits) * lane_count;
      if (at < boards.size) paths += count_with_pass({boards.own[at], boards.other[at]});
    }
  }
  return paths;
}

/// The paths of two plies. Past its size, `boards` must hold empty ones.
inline std::uint64_t count_last_two(const Plies& boards) {
  BoardPlanes planes;
  for (std::size_t row = 0; row < 64; ++row) {
    planes.own[row] = boards.own.load(row * lane_count);
    planes.other[row] = boards.other.load(row * lane_count);
  }
  transpose(planes.own);
  transpose(planes.other);

  Successors successors(planes);
  Vector paths = hn::Zero(tag);
  Vector moved = successors.take_moves();
  Vector may_pass = hn::Not(moved);
  for (; !hn::AllTrue(tag, is_zero(moved)); moved = successors.take_moves()) {
    const Digits replies = count_moves(successors.after());
    Vector unanswered = moved;
    for (int place = 0; place < 6; ++place) {
      paths += hn::ShiftLeftSame(count_of(replies[place] & moved), place);
      unanswered = hn::AndNot(replies[place], unanswered);
    }
    may_pass |= unanswered;
  }
  return hn::GetLane(hn::SumOfLanes(tag, paths)) + count_with_pass(boards, may_pass);
}

inline std::uint64_t count_after(Plies& plies, int depth);

inline std::uint64_t count_paths(std::span<const Board> boards, int depth) {
  if (depth == 0) return boards.size();
  std::uint64_t paths = 0;
  Plies plies;
  for (const Board& board : boards) {
    const Bitboard moves = board.moves();
    const Board passed = board.after_pass();
    if (moves == 0 && passed.moves() != 0) paths += count_paths({&passed, 1}, depth - 1);
    if (plies.size + count(moves) > boards_in_plane) paths += count_after(plies, depth - 1);
    enqueue(plies, board, moves);
  }
  return paths + count_after(plies, depth - 1);
}

/// Plays the waiting moves, and counts `depth` plies on from the boards that they lead to.
inline std::uint64_t count_after(Plies& plies, int depth) {
  if (depth == 0 || plies.size == 0) return std::exchange(plies.size, 0);
  for (std::size_t at = plies.size; at < boards_in_plane + 8; ++at)
    plies.own[at] = plies.other[at] = plies.square[at] = 0;
  for (std::size_t at = 0; at < plies.size; at += lane_count) {
    const Boards boards =
        after({plies.own.load(at), plies.other.load(at)}, spread_from(&plies.square[at], 63));
    plies.own.store(at, boards.own);
    plies.other.store(at, boards.other);
  }
  std::uint64_t paths = 0;
  if (depth == 2) {
    paths = count_last_two(plies);
  } else {
    std::array<Board, boards_in_plane> boards;
    for (std::size_t at = 0; at < plies.size; ++at) boards[at] = {plies.own[at], plies.other[at]};
    paths = count_paths({boards.data(), plies.size}, depth);
  }
  plies.size = 0;
  return paths;
}

}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
