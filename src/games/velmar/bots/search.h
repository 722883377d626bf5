#pragma once

#include "bots/budget.h"
#include "games/velmar/bots/plans.h"

// An iteration is one trial game, on hidden cards drawn at random.
namespace ludex::velmar {

/// Tries the promising plans against the rival's likely replies and then in trial games, and drops
/// the worse half of them stage by stage.
Plan search_plan(const VelmarRules& rules, const VelmarRules::View& view, Budget budget, Rng& rng);

/// The plain baseline: every plan equally often, in uniformly random games.
Plan flat_plan(const VelmarRules& rules, const VelmarRules::View& view, Budget budget, Rng& rng);

}  // namespace ludex::velmar
