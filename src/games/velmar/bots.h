#pragma once

#include "bots/match_of.h"
#include "games/velmar/rules.h"

namespace ludex::velmar {

std::vector<BotKind<VelmarRules>> bot_kinds();

}  // namespace ludex::velmar
