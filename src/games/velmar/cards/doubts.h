#pragma once

#include "games/velmar/cards/cards.h"

namespace ludex::velmar {

/// A sentence for each part of a valid set that its designer is unlikely to have meant.
std::vector<std::string> doubts_about(const CardSet& set);

}  // namespace ludex::velmar
