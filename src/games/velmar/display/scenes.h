#pragma once

#include "games/velmar/rules/rules.h"
#include "text/json_output.h"

namespace ludex::velmar {

/// The state with whatever hands it holds, so a player must be given only that of their view.
void write_scene(const VelmarRules& rules, const VelmarRules::State& state, Json& scene);

void write_choices(const VelmarRules& rules, Json& choices);

}  // namespace ludex::velmar
