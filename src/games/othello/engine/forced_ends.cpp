#include "games/othello/engine/forced_ends.h"

namespace ludex::othello {

Choice ForcedEnds::best_win(const Root& root, int depth, int to_beat) {
  constexpr int least_depth_to_share = 7;
  const std::uint64_t before = team_.nodes();
  std::array<int, 64> margins{};
  std::atomic<int> next = 0;
  team_.all_run(depth >= least_depth_to_share, [&](Searcher& searcher) {
    for (int at = next++; at < count(root.moves); at = next++) {
      const Board board = root.board.after(nth_square(root.moves, at));
      margins[at] = -searcher.forced_margin(board, depth - 1, -64, -to_beat);
    }
  });
  nodes_ += team_.nodes() - before;
  const auto best = std::ranges::max_element(margins);
  return {*best, nth_square(root.moves, best - margins.begin())};
}

void ForcedEnds::look_ahead(int depth) {
  if (const int to_beat = std::max(win_.score / one_disc, 0); to_beat < 64) {
    const Choice best = best_win(root_, depth, to_beat);
    if (best.score > to_beat) win_ = {best.score * one_disc, best.move};
  }
  depth_ = depth;
}

int ForcedEnds::ceiling(Square move) {
  Ceiling& known = ceilings_[static_cast<int>(move)];
  if (known.depth < depth_ && known.score > -all_discs) {
    const Board board = root_.board.after(move);
    // A pass is too rare to be worth sharing.
    const int margin = board.moves() == 0 ? -team_.leader().forced_margin(board, depth_ - 1, 0, 64)
                                          : -best_win({board, board.moves()}, depth_ - 1, 0).score;
    known = {depth_, margin < 0 ? margin * one_disc : all_discs};
  }
  return known.score;
}

}  // namespace ludex::othello
