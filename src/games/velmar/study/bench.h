#pragma once

#include "games/velmar/rules/rules.h"
#include "text/json_input.h"

namespace ludex::velmar {

/// A game with cards wherever the JSON puts them, and Player 1 to move. No ability is set off by
/// that. It has a `turn`, `energy`, a `seed`, three `locations`, and for each of the `players` a
/// list of cards under each of `left`, `center`, `right`, `hand`, `deck` and `discarded`.
VelmarRules::State read_bench(const CardSet& set, const JsonValue& json);

}  // namespace ludex::velmar
