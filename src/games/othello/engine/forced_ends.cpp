#include "games/othello/engine/forced_ends.h"

namespace ludex::othello {

int ForcedEnds::margin_after(Square move, int depth, int alpha, int beta) {
  const std::uint64_t before = searcher_.effort.nodes;
  const int margin = -searcher_.forced_margin(root_.board.after(move), depth - 1, -beta, -alpha);
  nodes_ += searcher_.effort.nodes - before;
  return margin;
}

void ForcedEnds::look_ahead(int depth) {
  for (Bitboard moves = root_.moves; moves != 0 && win_.score < all_discs;) {
    const Square move = take_first(moves);
    const int to_beat = std::max(win_.score / one_disc, 0);
    if (const int margin = margin_after(move, depth, to_beat, 64); margin > to_beat)
      win_ = {margin * one_disc, move};
  }
  depth_ = depth;
}

int ForcedEnds::ceiling(Square move) {
  Ceiling& known = ceilings_[static_cast<int>(move)];
  if (known.depth < depth_ && known.score > -all_discs) {
    const int margin = margin_after(move, depth_, -64, 0);
    known = {depth_, margin < 0 ? margin * one_disc : all_discs};
  }
  return known.score;
}

}  // namespace ludex::othello
