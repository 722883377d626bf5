#pragma once

#include "games/velmar/cards/cards.h"
#include "text/json_input.h"
#include "text/json_output.h"

namespace ludex::velmar {

Ability read_ability(const JsonValue& json);
Json to_json(const Ability& ability);

}  // namespace ludex::velmar
