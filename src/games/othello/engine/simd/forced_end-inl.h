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

/// Alpha-beta on final margins, where a game that is not over after `depth` discs counts as 0.
inline int forced_margin(const Board& board, Bitboard moves, int depth, int alpha, int beta,
                         Effort& effort) {
  ++effort.nodes;
  if (moves == 0) {
    const Bitboard replies = moves_of(board.after_pass());
    if (replies == 0) return board.final_margin();
    return -forced_margin(board.after_pass(), replies, depth, -beta, -alpha, effort);
  }
  // With one disc to go, any move that lets the game go on is as good as another.
  if (depth == 0 || (depth == 1 && beta <= 0 && moves_of(after(board, nth_square(moves, 0))) != 0))
    return 0;
  effort.check();
  Children children(board, moves);
  // The defence that leaves fewest replies leaves least to refute.
  for (int at = 0; at < children.size(); ++at) children.set_rank(at, count(children[at].moves));
  for (int at = 0; at < children.size() && alpha < beta; ++at) {
    const Child child = beta <= 0 ? children.take_best() : children[at];
    const bool goes_on = depth == 1 && child.moves != 0;
    alpha = std::max(
        alpha,
        goes_on ? 0 : -forced_margin(child.board, child.moves, depth - 1, -beta, -alpha, effort));
  }
  return alpha;
}

}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
