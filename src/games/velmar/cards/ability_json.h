#pragma once

#include "games/velmar/cards/cards.h"
#include "games/velmar/cards/selector_json.h"
#include "text/json_input.h"

namespace ludex::velmar {

/// What stands under an effect's own key.
enum class Argument : std::uint8_t { none, amount, destination, model, cards, site, deeds };

Argument argument_of(Effect effect);
/// Whether an ongoing ability can have it.
bool can_last(Effect effect);
Range amounts_of(Effect effect);
/// The keys that a step with this effect may have, beside the effect itself.
Words companions_of(Effect effect);

Ability read_ability(const JsonValue& json, const CardSet& set, bool is_site);
Json to_json(const Ability& ability);

/// Text that is shown to players.
const std::string& read_label(const JsonValue& json);

/// The ability of `known` that an official file's text names, as in "Phalanx - ...".
/// The rest of the text is not understood, so a number that the ability lacks is rejected.
Ability match_ability_text(const JsonValue& json, const CardSet& known);

}  // namespace ludex::velmar
