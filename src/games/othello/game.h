#pragma once

#include "core/game.h"

namespace ludex::othello {

GameType game_type();

}  // namespace ludex::othello
