#pragma once

#include "game/game.h"

namespace ludex::othello {

inline constexpr int most_contest_moves = 30;

/// The contest's record: a start, a count, then a row and a column for each move.
Format contest_format();

}  // namespace ludex::othello
