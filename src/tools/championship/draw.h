#pragma once

#include "tools/championship/entrants.h"
#include "tools/championship/sheet.h"

namespace ludex::championship {

enum class System { swiss, round_robin };

struct Draw {
  int round = 0;
  /// The first has Black. The leaders' boards come first.
  std::vector<PerSeat<std::string>> pairs;
  std::optional<std::string> bye;
  /// In a round robin whose field has changed, those with nobody to play and no bye to come.
  std::vector<std::string> resting;
};

/// The round after the sheet's last, which must be complete. Fails if there can be none.
Result<Draw> draw_round(const Sheet& sheet, const std::vector<Entrant>& entrants, System system,
                        std::uint64_t seed);

}  // namespace ludex::championship
