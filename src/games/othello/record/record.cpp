#include "games/othello/record/record.h"

#include <algorithm>
#include <cmath>

#include "text/fields.h"
#include "text/unicode.h"

namespace ludex::othello {

std::optional<std::size_t> imposed_moves(const OthelloRecord& record) {
  constexpr std::size_t xot_moves = 8;
  if (const std::optional<int> moves = parse_number(record.header.tag(imposed_tag))) return *moves;
  for (const auto& [name, value] : record.header.tags) {
    if (fold(name) == "variant" && fold(value).find("xot") != std::string::npos) return xot_moves;
  }
  return std::nullopt;
}

PerSeat<int> score_out_of_64(const Stated& stated) {
  if (!stated.winner) return {32, 32};
  // The winner gets the empty squares.
  if (stated.score && leader(*stated.score) == stated.winner) {
    PerSeat<int> score = *stated.score;
    score[*stated.winner] = 64 - score[opponent(*stated.winner)];
    if (leader(score) == stated.winner) return score;
  }
  const int half =
      static_cast<int>(std::clamp(std::ceil(std::abs(stated.margin.value_or(64)) / 2), 1.0, 32.0));
  return stated.winner == black ? PerSeat<int>{32 + half, 32 - half}
                                : PerSeat<int>{32 - half, 32 + half};
}

}  // namespace ludex::othello
