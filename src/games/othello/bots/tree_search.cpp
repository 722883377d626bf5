#include "games/othello/bots/bots.h"

#include <algorithm>
#include <cmath>

#include "bots/tree.h"
#include "games/othello/rules/kernels.h"

namespace ludex::othello {
namespace {

constexpr std::size_t playouts_per_leaf = 16;
constexpr std::size_t most_arms = 4'000'000;
constexpr double exploration = 0.4;

class PlayoutSearch {
 public:
  explicit PlayoutSearch(const Position& start) : start_(start) { expand(root_, start); }

  [[nodiscard]] bool has_choice() const { return tree_[root_].arms > 1; }
  [[nodiscard]] Square best() const {
    return static_cast<Square>(tree_.most_visited(root_).action);
  }
  [[nodiscard]] Appraisal appraisal() const { return tree_.appraisal(root_); }

  void iterate(Rng& rng) {
    Position position = start_;
    std::uint32_t arrivals = tree_[root_].visits;
    for (Tree::Index node = root_; tree_[node].arms > 0 || expand(node, position);) {
      Tree::Arm& arm = most_promising(node, arrivals);
      tree_.take(node, arm);
      OthelloRules::play(position, static_cast<Square>(arm.action));
      if (arm.visits == 0) break;
      arrivals = arm.visits;
      node = tree_.node_after(arm);
    }
    tree_.back_up(position.mover, movers_return(position.board, rng));
  }

 private:
  bool expand(Tree::Index node, const Position& position) {
    if (position.board.is_over() || tree_.arm_count() >= most_arms) return false;
    tree_[node].mover = position.mover;
    FixedList<Action, 64> actions;
    for (const Square move : OthelloRules::moves(position))
      actions.push_back(static_cast<Action>(move));
    tree_.add_arms(node, actions);
    return true;
  }

  Tree::Arm& most_promising(Tree::Index node, std::uint32_t arrivals) {
    const double doubt = exploration * exploration * std::log(arrivals + 1.0);
    return *std::ranges::max_element(tree_.arms(node), {}, [&](const Tree::Arm& arm) {
      return arm.visits == 0 ? 100.0 : arm.mean_points() + std::sqrt(doubt / arm.visits);
    });
  }

  [[nodiscard]] double movers_return(const Board& board, Rng& rng) const {
    std::array<Board, playouts_per_leaf> boards;
    std::array<Rng, playouts_per_leaf> streams;
    std::array<int, playouts_per_leaf> margins{};
    boards.fill(board);
    const Rng leaf(rng.next(), "");
    for (std::size_t at = 0; at < streams.size(); ++at) streams[at] = leaf.fork(at);
    kernels_.play_out(boards, streams, margins);
    double returns = 0;
    for (const int margin : margins) returns += std::clamp(margin, -1, 1);
    return returns / playouts_per_leaf;
  }

  const Kernels& kernels_ = kernels_for(chosen_simd());
  Position start_;
  Tree tree_;
  Tree::Index root_ = tree_.add_node();
};

}  // namespace

Square search_tree(const Position& position, Budget budget, Rng& rng) {
  PlayoutSearch search(position);
  for (; search.has_choice() && budget.within(); budget.count()) search.iterate(rng);
  budget.report([&] { return search.appraisal(); });
  return search.best();
}

}  // namespace ludex::othello
