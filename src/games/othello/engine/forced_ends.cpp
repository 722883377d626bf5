#include "games/othello/engine/forced_ends.h"

namespace ludex::othello {

void ForcedEnds::look_ahead(int depth) {
  constexpr int least_depth_to_share = 8;
  const std::uint64_t before = team_.nodes();
  const int to_beat = std::max(win_.score / one_disc, 0);
  std::array<int, 64> margins{};
  const int moves = to_beat == 64 ? 0 : count(root_.moves);
  std::atomic<int> next = 0;
  team_.all_run(depth >= least_depth_to_share, [&](Searcher& searcher) {
    for (int at = next++; at < moves; at = next++) {
      const Board board = root_.board.after(nth_square(root_.moves, at));
      margins[at] = -searcher.forced_margin(board, depth - 1, -64, -to_beat);
    }
  });
  if (const auto* best = std::ranges::max_element(margins); *best > to_beat)
    win_ = {*best * one_disc, nth_square(root_.moves, best - margins.begin())};
  depth_ = depth;
  nodes_ += team_.nodes() - before;
}

int ForcedEnds::ceiling(Square move) {
  Ceiling& known = ceilings_[static_cast<int>(move)];
  if (known.depth < depth_ && known.score > -all_discs) {
    const std::uint64_t before = team_.nodes();
    const int margin = -team_.leader().forced_margin(root_.board.after(move), depth_ - 1, 0, 64);
    nodes_ += team_.nodes() - before;
    known = {depth_, margin < 0 ? margin * one_disc : all_discs};
  }
  return known.score;
}

}  // namespace ludex::othello
