#pragma once

#include "games/velmar/bots/plans.h"

// The steps by which a newcomer climbs to `best`. Each beats the one before in about three games of
// four. They need no policy, and so are the same on any set.
namespace ludex::velmar {

/// These weigh a few plans as `greedy` does, and overlook the rest. So they do well while a hand
/// allows little, and err when there is much to choose from.
Plan beginner_plan(const VelmarRules& rules, const VelmarRules::View& view, Budget budget,
                   Rng& rng);
Plan casual_plan(const VelmarRules& rules, const VelmarRules::View& view, Budget budget, Rng& rng);

/// What holds search_plan() back to the level of `club`, however much time it has.
BotSpec club_spec(BotSpec spec);

}  // namespace ludex::velmar
