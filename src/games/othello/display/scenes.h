#pragma once

#include "games/othello/rules/play.h"
#include "text/json_output.h"

namespace ludex::othello {

std::string draw(const Sight<OthelloRules>& sight, bool colour);
void write_scene(const Sight<OthelloRules>& sight, Json& scene);
/// The position after the move, or as it is if there is none.
void write_scene(const Position& before, std::optional<Square> move, Json& scene);

/// As a Narrator tells them.
Json narrated_events(const Sight<OthelloRules>& sight);
Json narrated_scene(const Position& position);

void write_choices(Json& choices);

}  // namespace ludex::othello
