#pragma once

#include "tools/arena/tournament.h"

namespace ludex::arena {

/// A league's bots, sorted by name so that the order of the lines does not matter. docs/leagues.md
/// gives the format. A bot's own clock keeps the margins of `usual`. Errors name the file.
Result<std::vector<Contestant>> read_roster(const std::string& path, const TimeControl& usual);

}  // namespace ludex::arena
