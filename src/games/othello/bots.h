#pragma once

#include "bots/match_of.h"
#include "games/othello/play.h"

namespace ludex::othello {

std::vector<BotKind<OthelloRules>> bot_kinds();

}  // namespace ludex::othello
