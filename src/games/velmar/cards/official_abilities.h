#pragma once

#include "games/velmar/cards/cards.h"
#include "text/json_input.h"

namespace ludex::velmar {

/// The ability of `known` that an official file's text names, as in "Phalanx - ...".
/// The rest of the text is not understood, so a number that the ability lacks is rejected.
Ability match_ability_text(const JsonValue& json, const CardSet& known);

}  // namespace ludex::velmar
