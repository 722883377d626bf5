#pragma once

#include "games/velmar/cards/cards.h"
#include "games/velmar/cards/selector_json.h"
#include "text/json_input.h"

namespace ludex::velmar {

Ability read_ability(const JsonValue& json, const CardSet& set, bool is_site);
Json to_json(const Ability& ability);

/// Text that is shown to players.
const std::string& read_label(const JsonValue& json);

/// The ability of `known` that an official file's text names, as in "Phalanx - ...".
/// The rest of the text is not understood, so a number that the ability lacks is rejected.
Ability match_ability_text(const JsonValue& json, const CardSet& known);

}  // namespace ludex::velmar
