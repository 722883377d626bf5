#pragma once

#include "game/game.h"
#include "games/othello/rules/rules.h"

namespace ludex::othello {

GameType game_type();

/// Where the history of a state of Othello begins.
Position start_of(const State& state);

}  // namespace ludex::othello
