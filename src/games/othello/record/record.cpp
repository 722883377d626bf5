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

double result_margin(const OthelloRecord& record, const Position& end) {
  const auto [black_score, white_score] = end.outcome().score;
  return static_cast<double>(record.anti ? white_score - black_score : black_score - white_score) -
         record.komi;
}

PerSeat<int> score_out_of_64(const Stated& stated) {
  if (!stated.winner) return {32, 32};
  const int half =
      static_cast<int>(std::clamp(std::ceil(std::abs(stated.margin.value_or(64)) / 2), 1.0, 32.0));
  return stated.winner == black ? PerSeat<int>{32 + half, 32 - half}
                                : PerSeat<int>{32 - half, 32 + half};
}

bool disagrees(const OthelloRecord& record, const Position& end) {
  const std::optional<Stated>& stated = record.header.stated;
  if (!stated || stated->ending != Ending::recorded || !end.board.is_over()) return false;
  // Some writers do not give the empty squares to the winner, and in anti games they differ on the
  // sign.
  const auto states = [&](const PerSeat<std::int64_t>& score) {
    if (stated->score)
      return (*stated->score)[black] == score[black] && (*stated->score)[white] == score[white];
    const auto lead = static_cast<double>(score[black] - score[white]);
    const auto is_stated = [&](double margin) {
      return std::abs(margin - record.komi - *stated->margin) < 0.005;
    };
    return is_stated(lead) || (record.anti && is_stated(-lead));
  };
  if (stated->score || stated->margin)
    return !states(end.outcome().score) && !states(end.disc_counts());
  return stated->winner != Stated::by_margin(result_margin(record, end)).winner;
}

}  // namespace ludex::othello
