#pragma once

#include "game/game.h"

namespace ludex::roshambo {

GameType game_type();

}  // namespace ludex::roshambo
