#pragma once

#include <string>

#include "games/velmar/cards/cards.h"

namespace ludex::velmar {

/// What the ability does, in a sentence.
std::string describe(const Ability& ability);

/// A table of the cards, then the rules.
std::string describe(const CardSet& set);

}  // namespace ludex::velmar
