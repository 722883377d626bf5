// Full-width search for an early end of the game. It uses no evaluation, so it cannot be misled.
#if defined(LUDEX_ENGINE_FORCED_END_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LUDEX_ENGINE_FORCED_END_INL_H
#undef LUDEX_ENGINE_FORCED_END_INL_H
#else
#define LUDEX_ENGINE_FORCED_END_INL_H
#endif

#include "games/othello/engine/searcher.h"
#include "games/othello/engine/simd/children-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ludex::othello::HWY_NAMESPACE {

/// Whether the side to move, which has a move, plainly keeps a disc while `depth` more are placed:
/// it has a corner, or its discs are not all in line with any square for the one reply.
HWY_INLINE bool outlasts(const Board& board, int depth) {
  if ((board.own & corners) != 0) return true;
  if (depth > 2) return false;
  Bitboard fatal = board.empty();
  for (Bitboard discs = board.own; discs != 0 && fatal != 0;)
    fatal &= in_line_with[static_cast<int>(take_first(discs))];
  return fatal == 0;
}

/// Alpha-beta on final margins, where a game that is not over after `depth` discs counts as 0. Once
/// no more than `loose_depth` discs are left to go, it may overlook an end that is no wipe-out.
inline int forced_margin(const Board& board, Bitboard moves, int depth, int loose_depth, int alpha,
                         int beta, Effort& effort) {
  ++effort.nodes;
  if (moves == 0) {
    const Bitboard replies = moves_of(board.after_pass());
    if (replies == 0) return board.final_margin();
    return -forced_margin(board.after_pass(), replies, depth, loose_depth, -beta, -alpha, effort);
  }
  const bool defends = beta <= 0;
  // With one disc to go, any move that lets the game go on is as good as another.
  if (depth == 0 || (depth == 1 && defends && moves_of(after(board, nth_square(moves, 0))) != 0))
    return 0;
  if (defends && depth <= loose_depth && outlasts(board, depth)) return 0;
  effort.check();
  Children children(board, moves);
  // The defence that leaves fewest replies leaves least to refute.
  for (int at = 0; at < children.size(); ++at) children.set_rank(at, count(children[at].moves));
  for (int at = 0; at < children.size() && alpha < beta; ++at) {
    const Child child = defends ? children.take_best() : children[at];
    const bool goes_on = depth == 1 && child.moves != 0;
    alpha = std::max(alpha, goes_on ? 0
                                    : -forced_margin(child.board, child.moves, depth - 1,
                                                     loose_depth, -beta, -alpha, effort));
  }
  return alpha;
}

}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
