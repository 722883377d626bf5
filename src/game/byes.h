#pragma once

#include "text/fields.h"

namespace ludex {

/// Whether a name on a results sheet stands for nobody. Bip is what the program PAPP calls the bye.
inline bool means_bye(std::string_view name) {
  const std::string key = name_key(name);
  return key == "bye" || key == "bip";
}

}  // namespace ludex
