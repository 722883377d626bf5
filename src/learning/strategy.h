#pragma once

#include "bots/tree.h"

namespace ludex {

/// How a guided search spends its simulations, and what it concludes from them. Each object serves
/// one search, whose root has its priors. docs/search.md gives the formulas.
class Strategy {
 public:
  virtual ~Strategy() = default;

  // These give a place among the node's arms.
  virtual std::size_t choose_at_root() = 0;
  virtual std::size_t choose_below(Tree::Index node) = 0;
  /// Also writes a weight for each arm of the root. The weights sum to 1.
  virtual std::size_t conclude(std::span<float> policy) = 0;
};

struct SearchSettings {
  enum class Method : std::uint8_t { puct, gumbel };

  std::uint32_t simulations;
  Method method;
  bool has_noise;
  // For PUCT.
  float exploration;
  float dirichlet_alpha;
  float dirichlet_fraction;
  /// For Gumbel: at most so many moves take part in the halving.
  std::uint32_t considered;
};

/// The tree must outlive what these two make.
std::unique_ptr<Strategy> make_puct(const Tree& tree, Tree::Index root,
                                    const SearchSettings& settings, Rng rng);
std::unique_ptr<Strategy> make_gumbel(const Tree& tree, Tree::Index root,
                                      const SearchSettings& settings, Rng rng);

/// The first place below `size` with the highest `score(place)`.
std::size_t highest(std::size_t size, const auto& score) {
  std::size_t best = 0;
  auto best_score = score(0);
  for (std::size_t place = 1; place < size; ++place) {
    if (const auto own = score(place); own > best_score) {
      best = place;
      best_score = own;
    }
  }
  return best;
}

}  // namespace ludex
