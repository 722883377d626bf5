#pragma once

#include "games/othello/engine/searcher.h"

namespace ludex::othello {

/// What is proved of the ways in which one board's game can end early. A selective search may
/// prune such an end away, so its results are held to these. Scores are in parts of a disc.
class ForcedEnds {
 public:
  /// The searcher must outlive this.
  ForcedEnds(const Root& root, Searcher& searcher) : root_(root), searcher_(searcher) {}

  /// From now on, games that end within this many discs are seen.
  void look_ahead(int depth);
  [[nodiscard]] int depth() const { return depth_; }
  /// Those of the searcher's nodes that went into proofs.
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

  int margin_after(Square move, int depth, int alpha, int beta);

  Root root_;
  Searcher& searcher_;
  int depth_ = 0;
  std::uint64_t nodes_ = 0;
  Choice win_{-all_discs - 1};
  std::array<Ceiling, 64> ceilings_{};
};

}  // namespace ludex::othello
