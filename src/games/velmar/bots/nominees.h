#pragma once

#include "games/velmar/bots/plans.h"
#include "games/velmar/learning/policy.h"

namespace ludex::velmar {

struct Nominee {
  Plan plan;
  double chance;  ///< That the policy plays it, or what comes to the same.
};

/// The plans that are worth a search's time for the seat to move: those that the policy is
/// likeliest to make, and in the last turn also those that look best at once.
std::vector<Nominee> nominate(const VelmarRules& rules, const Policy& policy,
                              const VelmarRules::State& state, Budget& budget, Rng& rng);

}  // namespace ludex::velmar
