#pragma once

#include <string>
#include <vector>

#include "games/othello/rules.h"

namespace ludex::othello {

/// "f5".
std::string name_of(Square square);

/// "5 6 (f5)": the contest's row and column, then the players' name.
std::string contest_name_of(Square square);

std::vector<std::string> names_of(Bitboard squares, std::string (*name)(Square) = name_of);

/// 64 cells of X, O and -, from a1 to h8.
std::string cells_of(const Position& position);

/// The board on nine lines, with one square in [ ] and others in ( ).
std::string draw(const Position& position, Bitboard bracketed, Bitboard parenthesised);

}  // namespace ludex::othello
