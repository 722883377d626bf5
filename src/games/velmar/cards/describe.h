#pragma once

#include <string>

#include "games/velmar/cards/cards.h"

namespace ludex::velmar {

/// What the ability does, in a sentence.
std::string describe(const Ability& ability);

/// A sentence for each.
std::string describe(const Abilities& abilities);

/// Tables of the cards and the locations, then the decks and the rules.
std::string describe(const CardSet& set);

}  // namespace ludex::velmar
