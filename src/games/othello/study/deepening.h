#pragma once

#include "games/othello/engine/engine.h"
#include "games/othello/rules/rules.h"

namespace ludex::othello {

/// The play that an assessment of the board rests on, as far as it is known or the limits allow. It
/// has no passes.
std::vector<Square> best_line(Engine& engine, Board board, const Assessment& best, Limits limits);

/// Values some moves of a board ever more deeply. Values from different depths do not compare, so
/// it shows a depth only once every move has reached it.
class Deepening {
 public:
  static constexpr int first_depth = 4;

  Deepening(const Board& board, std::vector<Assessment> moves, int depth = first_depth)
      : board_(board), moves_(std::move(moves)), depth_(depth) {}

  /// Goes on from where it was until all are exact or the limits end it, but finishes `first_depth`
  /// whatever they are. False if it has reached no new depth.
  bool go_on(Engine& engine, const Limits& limits);

  /// Best first.
  [[nodiscard]] const std::vector<Assessment>& moves() const { return moves_; }
  [[nodiscard]] bool is_exact() const { return std::ranges::all_of(moves_, &Assessment::exact); }

 private:
  bool finish_depth(Engine& engine, Limits limits);

  Board board_;
  std::vector<Assessment> moves_;
  int depth_;                       // the next
  std::vector<Assessment> deeper_;  // the moves that have reached it
};

}  // namespace ludex::othello
