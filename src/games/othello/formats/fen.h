#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/othello/rules.h"

// A position as Edax writes it in PGN: rows 8 to 1, with p for Black and P for White.
namespace ludex::othello {

std::optional<Position> parse_fen(std::string_view text);
std::string fen_of(const Position& position);

}  // namespace ludex::othello
