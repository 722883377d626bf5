#pragma once

#include "game/results_sheet.h"

namespace ludex::championship {

struct Draw {
  int round = 0;  ///< 0 for play-offs.
  /// The first has Black. The leaders' boards come first.
  std::vector<PerSeat<std::string>> pairs;
  std::optional<std::string> bye;
  /// In a round robin whose field has changed, those with nobody to play and no bye to come.
  std::vector<std::string> resting;
  std::vector<Stage> stages;  ///< Of each pair, in the play-offs.
  std::string warning;

  [[nodiscard]] std::string round_of(std::size_t pair) const {
    return round_name(stages.empty() ? Stage::rounds : stages[pair], round);
  }
};

/// Swiss rounds could go on for ever, and then no play-offs would come.
Status check_rounds_known(const Settings& settings);

/// What follows the sheet's games, which must all have results. Fails if nothing can.
Result<Draw> draw_round(const Sheet& sheet);

/// The rows of a draw as the sheet lays them out, after headings if it has none.
std::string rows_of(const Draw& draw, const Sheet& sheet);

}  // namespace ludex::championship
