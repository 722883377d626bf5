#include "games/othello/study/deepening.h"

#include "games/othello/rules/symmetry.h"

namespace ludex::othello {

bool Deepening::go_on(Engine& engine, const Limits& limits) {
  const int before = depth_;
  while (!is_exact() && finish_depth(engine, depth_ == first_depth ? Limits() : limits))
    depth_ += 2;
  return depth_ > before;
}

bool Deepening::finish_depth(Engine& engine, Limits limits) {
  limits.depth = Limits::to_depth(depth_, board_).depth;
  while (deeper_.size() < moves_.size()) {
    Assessment found = moves_[deeper_.size()];
    const Square move = found.move;
    const auto twin = std::ranges::find_if(deeper_, [&](const Assessment& earlier) {
      return contains(with_mirrors(board_, earlier.move), move);
    });
    if (!found.exact)
      found = twin != deeper_.end() ? *twin : engine.assess_move(board_, move, limits);
    if (!found.exact && found.depth != limits.depth) return false;
    deeper_.emplace_back(found).move = move;
  }
  moves_ = std::exchange(deeper_, {});
  std::ranges::stable_sort(moves_, std::greater(), &Assessment::value);
  return true;
}

// An estimated line is found by ever shallower searches, most of which the engine remembers.
std::vector<Square> best_line(Engine& engine, Board board, const Assessment& best, Limits limits) {
  constexpr std::size_t longest_estimated = 12;
  std::vector line{best.move};
  if (best.exact) {
    line = engine.line(board, best, limits);
    std::erase(line, pass);
    return line;
  }
  for (int depth = best.depth - 1; depth >= 2 && line.size() < longest_estimated; --depth) {
    board = board.after(line.back());
    if (board.is_over()) break;
    if (board.moves() == 0) board = board.after_pass();
    limits.depth = depth;
    line.push_back(engine.assess(board, limits).move);
  }
  return line;
}

}  // namespace ludex::othello
