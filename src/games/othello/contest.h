#pragma once

#include "core/game.h"

namespace ludex::othello {

/// The contest's record: a start, a count, then a row and a column for each move.
Format contest_format();

}  // namespace ludex::othello
