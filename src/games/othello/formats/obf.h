#pragma once

#include "games/othello/formats/builder.h"
#include "text/line_splitter.h"

namespace ludex::othello {

/// A score that a position's file gives for a move, or for the position itself.
struct Answer {
  std::optional<Square> move;
  int score;
};

/// Whether what follows a board is scores, as in "; G8:+18;" or "; +38;", and not moves.
bool holds_answers(std::string_view text);
/// Whether the text is a position, with nothing after it but answers or moves.
bool is_position_line(std::string_view text);
/// The text is part of the line, and the game has its start.
void read_answers(const Line& line, std::string_view text, GameBuilder& game);

/// Those of an OBF line, which its record keeps in a tag. Moves made since then void them.
std::vector<Answer> answers_of(const OthelloRecord& record);

}  // namespace ludex::othello
