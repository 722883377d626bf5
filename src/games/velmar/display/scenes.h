#pragma once

#include "games/velmar/rules/rules.h"
#include "text/json_output.h"

namespace ludex::velmar {

/// The events are those that the view's seat has seen.
/// The state and the events must hold nothing that the viewer, or else an onlooker, may not see.
void write_scene(const VelmarRules& rules, const VelmarRules::State& known,
                 std::optional<Seat> viewer, const Events& events, Json& scene);

/// Those of the set in play, and of the expansion if the page may offer it too.
void write_choices(const VelmarRules& rules, bool offers_expansion, Json& choices);

/// The events are those that the view's seat has seen.
std::string draw(const VelmarRules& rules, const VelmarRules::View& view, const Events& events);

}  // namespace ludex::velmar
