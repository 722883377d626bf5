#include <numeric>
#include <random>

#include "learning/strategy.h"

namespace ludex {
namespace {

/// AlphaZero's search (Silver et al. 2018).
class Puct final : public Strategy {
 public:
  Puct(const Tree& tree, Tree::Index root, const SearchSettings& settings, Rng rng)
      : tree_(tree), root_(root), exploration_(settings.exploration) {
    for (const Tree::Arm& arm : tree.arms(root)) root_priors_.push_back(arm.weight);
    if (settings.has_noise) add_noise(settings, rng);
  }

  std::size_t choose_at_root() override {
    return most_promising(root_, [&](std::size_t place) { return root_priors_[place]; });
  }

  std::size_t choose_below(Tree::Index node) override {
    return most_promising(
        node, [arms = tree_.arms(node)](std::size_t place) { return arms[place].weight; });
  }

  std::size_t conclude(std::span<float> policy) override {
    const std::span<const Tree::Arm> arms = tree_.arms(root_);
    for (std::size_t place = 0; place < arms.size(); ++place)
      policy[place] = static_cast<float>(1.0 * arms[place].visits / tree_[root_].visits);
    return highest(arms.size(), [&](std::size_t place) {
      return std::pair(arms[place].visits, arms[place].returns);
    });
  }

 private:
  void add_noise(const SearchSettings& settings, Rng rng) {
    std::minstd_rand source(rng.next());
    std::gamma_distribution<double> gamma(settings.dirichlet_alpha);
    std::vector<double> noise(root_priors_.size());
    for (double& part : noise) part = gamma(source) + std::numeric_limits<double>::min();
    const double sum = std::reduce(noise.begin(), noise.end());
    for (std::size_t place = 0; place < noise.size(); ++place) {
      root_priors_[place] = std::lerp(root_priors_[place], static_cast<float>(noise[place] / sum),
                                      settings.dirichlet_fraction);
    }
  }

  [[nodiscard]] std::size_t most_promising(Tree::Index node, const auto& prior) const {
    const std::span<const Tree::Arm> arms = tree_.arms(node);
    const double urge = exploration_ * std::sqrt(tree_[node].visits + 1.0);
    const double untried = (tree_[node].estimate + 1) / 2;
    return highest(arms.size(), [&](std::size_t place) {
      const Tree::Arm& arm = arms[place];
      return arm.visits == 0 ? untried + urge * prior(place)
                             : arm.mean_points() + urge * prior(place) / (arm.visits + 1);
    });
  }

  const Tree& tree_;
  Tree::Index root_;
  double exploration_;
  std::vector<float> root_priors_;
};

}  // namespace

std::unique_ptr<Strategy> make_puct(const Tree& tree, Tree::Index root,
                                    const SearchSettings& settings, Rng rng) {
  return std::make_unique<Puct>(tree, root, settings, rng);
}

}  // namespace ludex
