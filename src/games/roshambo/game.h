#pragma once

#include "core/game.h"

namespace ludex::roshambo {

GameType game_type();

}  // namespace ludex::roshambo
