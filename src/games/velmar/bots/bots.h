#pragma once

#include "bots/budget.h"
#include "bots/typed_bot.h"
#include "games/velmar/bots/plans.h"
#include "games/velmar/rules/rules.h"

namespace ludex::velmar {

BotMakers<VelmarRules> bot_makers();

/// Tries the promising plans against the rival's likely replies and then in trial games, and drops
/// the worse half of them stage by stage.
Plan search_plan(const VelmarRules& rules, const VelmarRules::View& view, Budget budget, Rng& rng);

/// The plain baseline: every plan equally often, in uniformly random games.
Plan flat_plan(const VelmarRules& rules, const VelmarRules::View& view, Budget budget, Rng& rng);

}  // namespace ludex::velmar
