#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/othello/rules/rules.h"

// One grammar for a position, however a program writes it. docs/archives.md gives the forms.
namespace ludex::othello {

inline constexpr std::string_view board_help =
    "a position is 64 cells of X, O or -, a space, and X or O to move";

/// Takes a board and the side to move from the start of the text, if they are there.
std::optional<Position> take_position(std::string_view& text);

/// The same of a text that holds nothing else.
std::optional<Position> parse_position(std::string_view text);

/// Whether the text has so many cells that it must be meant for a board.
bool resembles_board(std::string_view text);

/// As UGI bots have it: rows 1 to 8 between slashes, with x and o.
std::string slashed_text_of(const Position& position);

/// As Edax has it in PGN: rows 8 to 1, with p for Black and P for White.
std::string fen_of(const Position& position);

}  // namespace ludex::othello
