#pragma once

#include "game/model_of.h"
#include "games/velmar/rules/rules.h"
#include "text/json_output.h"

// Velmar as a Narrator tells it.
namespace ludex::velmar {

/// The state without what the viewer, or else an onlooker, may not see.
VelmarRules::State known_to(const VelmarRules& rules, const VelmarRules::State& state,
                            std::optional<Seat> viewer);

Json narrated_events(const VelmarRules& rules, const State& state, std::optional<Seat> viewer);
Json narrated_scene(const VelmarRules& rules, const State& state, std::optional<Seat> viewer);

}  // namespace ludex::velmar
