// Full-width search for an early end of the game. It uses no evaluation, so it cannot be misled.
#if defined(LUDEX_ENGINE_FORCED_END_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LUDEX_ENGINE_FORCED_END_INL_H
#undef LUDEX_ENGINE_FORCED_END_INL_H
#else
#define LUDEX_ENGINE_FORCED_END_INL_H
#endif

#include "games/othello/engine/searcher.h"
#include "games/othello/engine/simd/board-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ludex::othello::HWY_NAMESPACE {

/// Alpha-beta on final margins, where a game that is not over after `depth` discs counts as 0.
inline int forced_margin(const Board& board, int depth, int alpha, int beta, Effort& effort) {
  ++effort.nodes;
  Bitboard moves = moves_of(board);
  if (moves == 0) {
    if (moves_of(board.after_pass()) == 0) return board.final_margin();
    return -forced_margin(board.after_pass(), depth, -beta, -alpha, effort);
  }
  if (depth == 0) return 0;
  effort.check();
  while (moves != 0 && alpha < beta) {
    const Board next = after(board, take_first(moves));
    alpha = std::max(alpha, -forced_margin(next, depth - 1, -beta, -alpha, effort));
  }
  return alpha;
}

}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
