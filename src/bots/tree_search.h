#pragma once

#include <cmath>

#include "bots/budget.h"
#include "bots/tree.h"
#include "game/rules.h"

namespace ludex {

/// Information-set Monte Carlo tree search, for any game. Each iteration draws what is hidden anew,
/// and a seat's choices are kept by the moves that it has seen, so neither can answer a hidden one.
template <Rules R>
class TreeSearch {
 public:
  TreeSearch(const R& rules, double exploration, Rng& rng)
      : rules_(rules), exploration_(exploration), rng_(rng) {}

  typename R::Move best_move(const typename R::View& view, Budget budget) {
    const typename R::State start = rules_.sample(view, rng_);
    const typename R::MoveList moves = rules_.moves(start);
    for (; moves.size() > 1 && budget.within(); budget.count()) iterate(rules_.sample(view, rng_));
    if (tree_.arm_count() == 0) return moves[0];
    const Tree::Index root = node_of({}, *rules_.to_move(start));
    budget.report([&] { return tree_.appraisal(root); });
    return static_cast<typename R::Move>(tree_.most_visited(root).action);
  }

 private:
  static constexpr std::size_t most_arms = 2'000'000;

  /// A list of moves, hashed by forking a stream for each.
  using Past = Rng;

  Tree::Index node_of(Past past, Seat seat) {
    const Tree::Index node = tree_.node_with(past.fork(seat).next());
    tree_[node].mover = seat;
    return node;
  }

  void iterate(typename R::State state) {
    Past whole;
    PerSeat<Past> seen;
    while (const std::optional<Seat> seat = rules_.to_move(state)) {
      const Tree::Index node = node_of(seen[*seat], *seat);
      const Tree::Arm& chosen = most_promising(node, rules_.moves(state));
      tree_.take(node, chosen);
      rules_.play(state, static_cast<typename R::Move>(chosen.action));
      whole = whole.fork(chosen.action);
      seen[*seat] = seen[*seat].fork(chosen.action);
      if (!rules_.hides_moves(state)) seen = {whole, whole};
      if (chosen.visits == 0 || tree_.arm_count() > most_arms) break;
    }
    tree_.back_up(first_seat, return_of(play_out(rules_, state, rng_), first_seat));
  }

  /// By the upper confidence bound, with untried moves first and ties broken at random.
  const Tree::Arm& most_promising(Tree::Index node, const typename R::MoveList& moves) {
    std::pair<double, std::size_t> best{-1, 0};
    for (std::size_t index = 0; index < moves.size(); ++index) {
      Tree::Arm& arm = arm_of(node, static_cast<Action>(moves[index]));
      const double chances = ++arm.weight;
      const double bound =
          arm.visits == 0
              ? 1e3
              : arm.mean_points() + exploration_ * std::sqrt(std::log(chances) / arm.visits);
      best = std::max(best, {bound + 1e-9 * rng_.below(1000), index});
    }
    return arm_of(node, static_cast<Action>(moves[best.second]));
  }

  /// Which moves are legal at a node depends on the draw, so its arms are added as they come.
  Tree::Arm& arm_of(Tree::Index node, Action action) {
    const std::span<Tree::Arm> arms = tree_.arms(node);
    const auto known = std::ranges::find(arms, action, &Tree::Arm::action);
    if (known != arms.end()) return *known;
    tree_.add_arms(node, {&action, 1});
    return tree_.arms(node).back();
  }

  const R& rules_;
  double exploration_;
  Rng& rng_;
  Tree tree_;
};

}  // namespace ludex
