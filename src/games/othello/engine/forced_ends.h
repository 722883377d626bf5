#pragma once

#include "games/othello/engine/team.h"

namespace ludex::othello {

/// What is proved of the ways in which one board's game can end early. A selective search may
/// prune such an end away, so its results are held to these. Scores are in parts of a disc.
class ForcedEnds {
 public:
  /// The team must outlive this.
  ForcedEnds(const Root& root, Team& team) : root_(root), team_(team) {}

  /// From now on, wipe-outs within this many discs are seen, and other ends within the cheap depth.
  void look_ahead(int depth);
  [[nodiscard]] int depth() const { return depth_; }
  /// Those of the team's nodes that went into proofs.
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  /// The largest win that the mover can force. With none, the score is below any other.
  [[nodiscard]] const Choice& win() const { return win_; }
  /// The most that the move can be worth.
  int ceiling(Square move);

 private:
  struct Ceiling {
    int depth = 0;
    int score = all_discs;
  };

  /// The largest margin in discs that the mover can force, or `to_beat`. The team shares the moves.
  Choice best_win(const Root& root, int depth, int to_beat);

  Root root_;
  Team& team_;
  int depth_ = 0;
  std::uint64_t nodes_ = 0;
  Choice win_{-all_discs - 1};
  std::array<Ceiling, 64> ceilings_{};
};

}  // namespace ludex::othello
