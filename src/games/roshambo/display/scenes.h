#pragma once

#include "games/roshambo/rules/play.h"
#include "text/json_output.h"

namespace ludex::roshambo {

std::string draw(const Sight<RoshamboRules>& sight, int length);

/// The rounds so far, of a match with `length` of them.
void write_scene(const std::vector<Round>& rounds, std::size_t length, Json& scene);

/// The language's first word for each throw, with its accents if it has any.
Json words_of(const Language& language);
void write_choices(const Languages& languages, Json& choices);

}  // namespace ludex::roshambo
