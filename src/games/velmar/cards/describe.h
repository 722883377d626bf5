#pragma once

#include <string>

#include "games/velmar/cards/cards.h"

namespace ludex::velmar {

/// What the ability does, in a sentence.
std::string describe(const Ability& ability);

/// A sentence for each.
std::string describe(const Abilities& abilities);

/// A remark to follow the sentence of a site's ability if it is not all for each player, or
/// nothing.
std::string sharing_of(const CardSet& set, const Ability& ability);

/// Tables of the cards and the locations, then the decks and the rules.
std::string describe(const CardSet& set);

/// A sentence for each part of a valid set that its designer is unlikely to have meant.
std::vector<std::string> doubts_about(const CardSet& set);

}  // namespace ludex::velmar
