#pragma once

#include "game/game.h"

namespace ludex::velmar {

GameType game_type();

}  // namespace ludex::velmar
