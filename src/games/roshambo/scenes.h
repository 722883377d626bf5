#pragma once

#include "core/json_output.h"
#include "games/roshambo/languages.h"

namespace ludex::roshambo {

/// The rounds so far, of a match with `length` of them.
void write_scene(const std::vector<Round>& rounds, std::size_t length, Json& scene);

void write_choices(const Languages& languages, Json& choices);

}  // namespace ludex::roshambo
