#include "games/othello/study/soundness.h"

#include "games/othello/rules/symmetry.h"

namespace ludex::othello {

Limits weighing_limits(const Board& board, int depth) {
  constexpr int most_solved_empties = 24;
  return count(board.empty()) > most_solved_empties ? Limits{depth}
                                                    : Limits::to_depth(depth, board);
}

Weighing weigh(Engine& engine, const StudyLine& line, int depth) {
  const Board board = line.at(line.moves.size() - 1).board;
  const Square played = line.moves.back();
  const Limits limits = weighing_limits(board, depth);
  // The last word must not depend on what was weighed before.
  if (depth == weighing_depths.back()) engine.forget();
  const Assessment best = engine.assess(board, limits);
  if (contains(with_mirrors(board, played), best.move)) return {played, best.discs(), 0};
  return {best.move, best.discs(),
          best.discs() - engine.assess_move(board, played, limits).discs()};
}

Weighing weigh_closely(Engine& engine, const StudyLine& line) {
  Weighing weighing{};
  for (const int depth : weighing_depths) {
    weighing = weigh(engine, line, depth);
    if (weighing.is_sound()) break;
  }
  return weighing;
}

}  // namespace ludex::othello
