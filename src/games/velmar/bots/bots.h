#pragma once

#include "bots/typed_bot.h"
#include "games/velmar/rules/rules.h"

namespace ludex::velmar {

BotMakers<VelmarRules> bot_makers();

}  // namespace ludex::velmar
