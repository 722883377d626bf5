#pragma once

#include <vector>

#include "core/game.h"

namespace ludex {

std::vector<GameType> game_types();

}  // namespace ludex
