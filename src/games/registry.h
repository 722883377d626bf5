#pragma once

#include "game/game.h"

namespace ludex {

/// Those that are built in.
GameTypes game_types();

/// Throws unless the name is one of theirs.
GameType game_type(std::string_view name, const GameTypes& types = game_types());

}  // namespace ludex
