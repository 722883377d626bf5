#include <bit>
#include <limits>

#include "learning/strategy.h"

namespace ludex {
namespace {

/// The schedule of sequential halving: rounds in which each move that is still in gets the same
/// number of visits, after each of which half of them drop out.
class Halving {
 public:
  Halving(std::uint32_t moves, std::uint32_t simulations)
      : per_round_(simulations / std::max<std::uint32_t>(std::bit_width(moves - 1), 1)),
        width_(moves) {}

  /// The next simulation goes to one of the moves that have had so many.
  std::uint32_t next() {
    const std::uint32_t due = visits_;
    if (++served_ < width_) return due;
    served_ = 0;
    ++visits_;
    if (++passes_ >= per_round_ / width_ && width_ > 2) {
      passes_ = 0;
      width_ = std::max<std::uint32_t>(width_ / 2, 2);
    }
    return due;
  }

 private:
  std::uint32_t per_round_;
  std::uint32_t width_;
  std::uint32_t passes_ = 0;  // over the moves, in this round
  std::uint32_t served_ = 0;  // in this pass
  std::uint32_t visits_ = 0;
};

/// Danihelka et al. 2022, "Policy improvement by planning with Gumbel".
class Gumbel final : public Strategy {
 public:
  Gumbel(const Tree& tree, Tree::Index root, const SearchSettings& settings, Rng rng)
      : tree_(tree),
        root_(root),
        halving_(std::min(settings.considered, tree[root].arms), settings.simulations) {
    for (const Tree::Arm& arm : tree.arms(root)) {
      const double uniform = std::ldexp(rng.below(1 << 30) + 0.5, -30);
      const double noise = settings.has_noise ? -std::log(-std::log(uniform)) : 0;
      entrants_.push_back({std::log(arm.weight) + noise});
    }
  }

  std::size_t choose_at_root() override {
    const std::size_t place = best_with(halving_.next());
    ++entrants_[place].visits;
    return place;
  }

  /// The arm whose share of the visits lags most behind the improved policy.
  std::size_t choose_below(Tree::Index node) override {
    const std::span<const Tree::Arm> arms = tree_.arms(node);
    if (tree_[node].visits == 0)
      return highest(arms.size(), [&](std::size_t place) { return arms[place].weight; });
    improve(node);
    const double share = 1 / (tree_[node].visits + 1.0);
    return highest(arms.size(),
                   [&](std::size_t place) { return policy_[place] - arms[place].visits * share; });
  }

  std::size_t conclude(std::span<float> policy) override {
    improve(root_);
    std::ranges::copy(policy_, policy.begin());
    return best_with(std::ranges::max(entrants_, {}, &Entrant::visits).visits);
  }

 private:
  struct Entrant {
    double head_start;
    std::uint32_t visits = 0;  ///< In this search, and not in those whose tree it has kept.
  };

  /// What the values at a node add to the logarithms of its priors. The best arm's is 0.
  class Bonus {
   public:
    Bonus(const Tree& tree, Tree::Index node) {
      double tried_priors = 0;
      double tried_returns = 0;
      std::uint32_t most_visits = 0;
      bool has_untried = false;
      for (const Tree::Arm& arm : tree.arms(node)) {
        has_untried |= arm.visits == 0;
        if (arm.visits == 0) continue;
        tried_priors += arm.weight;
        tried_returns += arm.weight * widen(arm.mean_return());
        most_visits = std::max(most_visits, arm.visits);
      }
      const double visits = tree[node].visits;
      const double tried = visits > 0 ? tried_returns / tried_priors : 0;
      untried_ = (tree[node].estimate + visits * tried) / (visits + 1);
      if (has_untried) widen(untried_);
      scale_ = (50 + most_visits) * 0.1 / std::max(best_ - worst_, 1e-8);
    }

    double operator()(const Tree::Arm& arm) const {
      return arm.visits == 0 ? of_untried() : (arm.mean_return() - best_) * scale_;
    }
    [[nodiscard]] double of_untried() const { return std::min(untried_ - best_, 0.0) * scale_; }

   private:
    double widen(double value) {
      worst_ = std::min(worst_, value);
      best_ = std::max(best_, value);
      return value;
    }

    double worst_ = 1;
    double best_ = -1;
    double untried_;  // the return that is assumed of an arm with no visit
    double scale_;
  };

  [[nodiscard]] std::size_t best_with(std::uint32_t visits) const {
    const Bonus bonus(tree_, root_);
    return highest(entrants_.size(), [&](std::size_t place) {
      return entrants_[place].visits == visits
                 ? entrants_[place].head_start + bonus(tree_.arms(root_)[place])
                 : -std::numeric_limits<double>::infinity();
    });
  }

  /// Leaves the node's improved policy in `policy_`.
  void improve(Tree::Index node) {
    const Bonus bonus(tree_, node);
    const auto factor = [](double logarithm) { return std::exp(static_cast<float>(logarithm)); };
    const float untried = factor(bonus.of_untried());
    policy_.clear();
    float sum = 0;
    for (const Tree::Arm& arm : tree_.arms(node))
      sum += policy_.emplace_back(arm.weight * (arm.visits == 0 ? untried : factor(bonus(arm))));
    for (float& weight : policy_) weight /= sum;
  }

  const Tree& tree_;
  Tree::Index root_;
  Halving halving_;
  std::vector<Entrant> entrants_;  // for each arm of the root
  std::vector<float> policy_;
};

}  // namespace

std::unique_ptr<Strategy> make_gumbel(const Tree& tree, Tree::Index root,
                                      const SearchSettings& settings, Rng rng) {
  return std::make_unique<Gumbel>(tree, root, settings, rng);
}

}  // namespace ludex
