#pragma once

#include "core/game.h"

namespace ludex::velmar {

GameType game_type();

}  // namespace ludex::velmar
