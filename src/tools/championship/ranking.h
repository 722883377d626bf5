#pragma once

#include "tools/championship/draw.h"
#include "tools/stats/standings.h"

// The table of a checked sheet, and the play-offs that follow from it.
namespace ludex::championship {

/// The rounds give the points and tie-breaks, and the play-offs only the top places.
Standings standings_of(const Sheet& sheet);

/// Warns of a finalist who lost a semi-final, as after a correction.
void check_finalists(Sheet& sheet);

/// The next games of the play-offs. Fails if there are none.
Result<Draw> draw_play_offs(const Sheet& sheet);

}  // namespace ludex::championship
