#pragma once

#include "games/velmar/cards/selector_json.h"

namespace ludex::velmar {

Ability read_ability(const JsonValue& json, const CardSet& set, bool is_site);
Json to_json(const Ability& ability);

/// Text that is shown to players.
const std::string& read_label(const JsonValue& json);

}  // namespace ludex::velmar
