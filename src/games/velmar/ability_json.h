#pragma once

#include "core/json_input.h"
#include "core/json_output.h"
#include "games/velmar/cards.h"

namespace ludex::velmar {

Ability read_ability(const JsonValue& json);
Json to_json(const Ability& ability);

}  // namespace ludex::velmar
