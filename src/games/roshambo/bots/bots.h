#pragma once

#include "bots/typed_bot.h"
#include "games/roshambo/rules/play.h"

namespace ludex::roshambo {

BotMakers<RoshamboRules> bot_makers();

}  // namespace ludex::roshambo
