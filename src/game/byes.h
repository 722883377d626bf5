#pragma once

#include "text/fields.h"

namespace ludex {

/// Whether a name on a results sheet stands for nobody. Bip is what the program PAPP calls the bye.
inline bool means_bye(std::string_view name) {
  const std::string key = name_key(name);
  return key == "bye" || key == "bip";
}

/// In an opponent's place, with no score, it says that the player misses the round.
inline bool means_absence(std::string_view name) { return name_key(name) == "absent"; }

/// In the place of a score, it says that the player lost by forfeit.
inline bool means_forfeit(std::string_view score) { return name_key(score) == "ff"; }

}  // namespace ludex
