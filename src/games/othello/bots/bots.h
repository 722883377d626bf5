#pragma once

#include "bots/typed_bot.h"
#include "games/othello/rules/play.h"

namespace ludex::othello {

BotMakers<OthelloRules> bot_makers();

}  // namespace ludex::othello
