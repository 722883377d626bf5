#pragma once

#include "bots/budget.h"
#include "bots/typed_bot.h"
#include "games/velmar/bots/plans.h"
#include "games/velmar/learning/policy.h"

namespace ludex::velmar {

/// They serve one card set, since they keep the policies that have been fitted to it.
BotMakers<VelmarRules> bot_makers();

using MakeBot = std::function<TypedBot<VelmarRules>(Rng)>;

/// Checks a built-in bot once. The rules must outlive what it gives.
Result<MakeBot> prepare_bot(const VelmarRules& rules, const BotSpec& spec);

/// The policy's own choices, with no search. The temperature is as for Policy::choose().
TypedBot<VelmarRules> policy_bot(const VelmarRules& rules, SharedPolicy policy, float temperature,
                                 Rng luck);

/// Tries the plans that the policy favours against the replies that it expects.
Plan guided_plan(const VelmarRules& rules, const Policy& policy, const VelmarRules::View& view,
                 Budget budget, Rng& rng);

/// Tries the promising plans against the rival's likely replies and then in trial games, and drops
/// the worse half of them stage by stage.
Plan search_plan(const VelmarRules& rules, const VelmarRules::View& view, Budget budget, Rng& rng);

/// The plain baseline: every plan equally often, in uniformly random games.
Plan flat_plan(const VelmarRules& rules, const VelmarRules::View& view, Budget budget, Rng& rng);

}  // namespace ludex::velmar
