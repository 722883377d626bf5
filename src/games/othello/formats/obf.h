#pragma once

#include "games/othello/record.h"

namespace ludex::othello {

/// A score that a position's file gives for a move.
struct Answer {
  Square move;
  int score;
};

/// Those of an OBF line, which its record keeps in a tag. Moves made since then void them.
std::vector<Answer> answers_of(const Record& record);

}  // namespace ludex::othello
