#pragma once

#include "games/roshambo/rules/play.h"
#include "text/json_output.h"

namespace ludex::roshambo {

std::string draw(const Sight<RoshamboRules>& sight, int length);

/// The rounds so far, of a match with `length` of them.
void write_scene(const std::vector<Round>& rounds, std::size_t length, Json& scene);

/// As a Narrator tells them. The events are those of the throw that has led to the state.
Json narrated_events(const RoshamboRules::State& state, std::optional<Seat> viewer);
Json narrated_scene(const RoshamboRules::State& state, int length, std::optional<Seat> viewer);

/// The language's first word for each throw, with its accents if it has any.
Json words_of(const Language& language);
void write_choices(const Languages& languages, Json& choices);

}  // namespace ludex::roshambo
