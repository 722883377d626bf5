#pragma once

#include "game/game.h"

namespace ludex::cli {

/// The whole `ludex` program, for these games. Returns the exit status.
int run_command_line(int argc, char** argv, const GameTypes& games);

}  // namespace ludex::cli
