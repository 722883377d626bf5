#pragma once

namespace ludex::othello {

struct AnalysisDepth {
  int plies = 12;
  int exact_empties = 20;  ///< From here on, the game is solved.
};

}  // namespace ludex::othello
