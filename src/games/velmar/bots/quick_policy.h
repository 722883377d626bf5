#pragma once

#include "games/velmar/bots/plans.h"

namespace ludex::velmar {

/// A fast stand-in for greedy play, for the search's trial games. It resolves each location on its
/// own, and before the last turn it takes the strongest cards without asking where they will go.
class QuickPolicy {
 public:
  /// The rules must outlive it.
  explicit QuickPolicy(const VelmarRules& rules);

  /// For the seat to move, who sees this table.
  Plan plan(const VelmarRules::State& state, const Table& seen, Rng& rng) const;

 private:
  const VelmarRules& rules_;
  std::vector<int> worth_;  // of each card alone, at its best location
};

}  // namespace ludex::velmar
