#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/othello/rules/rules.h"

namespace ludex::othello {

/// Moves as someone copied them, without passes. None stands for one that could not be read.
using Copied = std::vector<std::optional<Square>>;

/// How many of the first moves are legal.
std::size_t count_legal(Position start, const Copied& moves);

/// "move 12 were e3", or "moves 12 and 14 changed places": each single slip whose undoing makes
/// the whole game legal.
std::vector<std::string> repairs_of(const Position& start, Copied moves);

}  // namespace ludex::othello
