#pragma once

#include "bots/budget.h"
#include "bots/typed_bot.h"
#include "games/othello/rules/play.h"

namespace ludex::othello {

BotMakers<OthelloRules> bot_makers();

/// Monte Carlo tree search. An iteration values one leaf by a vector of random games.
/// The game must not be over.
Square search_tree(const Position& position, Budget budget, Rng& rng);

}  // namespace ludex::othello
