#pragma once

#include <cmath>
#include <unordered_map>

#include "bots/budget.h"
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
    const typename R::State root = rules_.sample(view, rng_);
    const typename R::MoveList moves = rules_.moves(root);
    for (; moves.size() > 1 && budget.within(); budget.count()) iterate(rules_.sample(view, rng_));
    const auto first_arm = [&](std::size_t index) {
      return arm({}, *rules_.to_move(root), moves[index]);
    };
    std::size_t best = 0;
    for (std::size_t index = 1; index < moves.size(); ++index)
      best = first_arm(index).visits > first_arm(best).visits ? index : best;
    budget.report([&] {
      Appraisal found{.value = 2 * first_arm(best).points / first_arm(best).visits - 1};
      for (std::size_t index = 0; index < moves.size(); ++index)
        found.weights[static_cast<Action>(moves[index])] = first_arm(index).visits;
      return found;
    });
    return moves[best];
  }

 private:
  static constexpr std::size_t most_arms = 2'000'000;

  /// A list of moves, hashed by forking a stream for each.
  using Past = Rng;

  /// One move, after one past.
  struct Arm {
    std::int64_t chances = 0;  ///< How often it was legal there.
    std::int64_t visits = 0;
    double points = 0;
  };

  static Past after(Past past, typename R::Move move) {
    return past.fork(static_cast<Action>(move));
  }

  Arm& arm(Past past, Seat seat, typename R::Move move) {
    return arms_[after(past.fork(seat), move).next()];
  }

  void iterate(typename R::State state) {
    path_.clear();
    Past whole;
    PerSeat<Past> seen;
    while (const std::optional<Seat> seat = rules_.to_move(state)) {
      if (arms_.size() > most_arms && !path_.empty()) break;
      const typename R::Move move = most_promising(seen[*seat], *seat, rules_.moves(state));
      Arm& chosen = *path_.emplace_back(&arm(seen[*seat], *seat, move), *seat).first;
      rules_.play(state, move);
      whole = after(whole, move);
      seen[*seat] = after(seen[*seat], move);
      if (!rules_.hides_moves(state)) seen = {whole, whole};
      if (chosen.visits == 0) break;
    }
    const Outcome outcome = play_out(rules_, state, rng_);
    for (const auto& [chosen, seat] : path_) {
      ++chosen->visits;
      chosen->points += outcome.half_points(seat) / 2.0;
    }
  }

  /// By the upper confidence bound, with untried moves first and ties broken at random.
  typename R::Move most_promising(Past past, Seat seat, const typename R::MoveList& moves) {
    std::pair<double, std::size_t> best{-1, 0};
    for (std::size_t index = 0; index < moves.size(); ++index) {
      Arm& candidate = arm(past, seat, moves[index]);
      const auto chances = static_cast<double>(++candidate.chances);
      const auto visits = static_cast<double>(candidate.visits);
      const double bound = visits == 0 ? 1e3
                                       : candidate.points / visits +
                                             exploration_ * std::sqrt(std::log(chances) / visits);
      best = std::max(best, {bound + 1e-9 * rng_.below(1000), index});
    }
    return moves[best.second];
  }

  const R& rules_;
  double exploration_;
  Rng& rng_;
  std::unordered_map<std::uint64_t, Arm> arms_;
  std::vector<std::pair<Arm*, Seat>> path_;
};

}  // namespace ludex
