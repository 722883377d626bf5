#pragma once

#include "core/json_output.h"
#include "games/othello/rules.h"

namespace ludex::othello {

/// The position after the move, or as it is if there is none.
void write_scene(const Position& before, std::optional<Square> move, Json& scene);

void write_choices(Json& choices);

}  // namespace ludex::othello
