#pragma once

#include <vector>

#include "core/game.h"

namespace ludex {

std::vector<GameType> game_types();

/// The name must be one of theirs.
GameType game_type(std::string_view name);

}  // namespace ludex
