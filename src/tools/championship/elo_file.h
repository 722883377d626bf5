#pragma once

#include "game/results_sheet.h"

namespace ludex::championship {

/// The file from which the World Othello Federation rates an event. Fails unless every game has a
/// result and every player an id.
Result<std::string> elo_file(const Sheet& sheet);

}  // namespace ludex::championship
