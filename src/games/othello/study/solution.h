#pragma once

#include "games/othello/engine/engine.h"
#include "games/othello/formats/obf.h"
#include "text/json_output.h"

namespace ludex::othello {

struct Solution {
  Position position;
  Assessment best;
  std::vector<Square> line;           ///< Empty unless `best` is exact.
  std::vector<Assessment> moves;      ///< Best first; only if all were asked for.
  std::vector<std::string> disputes;  ///< The answers that are wrong, in words.
  bool is_checked = true;             ///< False if the time ran out before answers could be.
  std::uint64_t nodes = 0;
  double seconds = 0;
};

/// Solves the position as far as the limits allow. With `all_moves` it checks every answer, and
/// otherwise those that say what the best move is worth.
Solution find_solution(Engine& engine, const Position& position, const std::vector<Answer>& answers,
                       bool all_moves, const Limits& limits);

std::string to_text(const Solution& solution);
/// Adds its members to the object.
void write_json(const Solution& solution, Json& json);

}  // namespace ludex::othello
