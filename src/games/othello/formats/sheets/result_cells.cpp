#include "games/othello/formats/sheets/result_cells.h"

#include <cmath>

#include "game/byes.h"
#include "games/othello/formats/move_text.h"
#include "text/fields.h"

namespace ludex::othello {
namespace {

using Meaning = TableLayout::Meaning;

std::optional<Stated> winner_named(std::string_view cell, const OthelloRecord& record) {
  const std::string key = name_key(cell);
  for (const Seat seat : seats) {
    if (key == name_key(record.players[seat]) && key != name_key(record.players[opponent(seat)]))
      return Stated{seat};
  }
  for (const Seat seat : seats) {
    const std::string colour = seat == black ? "black" : "white";
    if (key == colour || key == colour.substr(0, 1) || key == colour + " wins") return Stated{seat};
  }
  return key == "draw" || key == "tie" ? std::optional(Stated()) : std::nullopt;
}

}  // namespace

bool ResultCells::read(Meaning meaning, const std::string& cell, const Place& place,
                       GameBuilder& game) {
  const std::optional<double> number = parse_margin(cell);
  if (meaning == Meaning::black_score || meaning == Meaning::white_score) {
    if (means_forfeit(cell)) {
      named_ = Stated{meaning == Meaning::black_score ? white : black, Ending::forfeit};
      return true;
    }
    // A data frame writes 40.0 once its column has a gap.
    if (!number || *number < 0 || *number != std::floor(*number)) return false;
    discs_[meaning == Meaning::black_score ? black : white] = static_cast<int>(*number);
  } else if (meaning == Meaning::margin && number && std::abs(*number) <= 64) {
    game.record().header.stated = Stated::by_margin(*number);
  } else if (meaning == Meaning::result && Sketch(cell).has_result) {
    state_result(game, place, cell);
  } else if (meaning == Meaning::result || meaning == Meaning::winner) {
    const std::optional<Stated> named = winner_named(cell, game.record());
    if (!named) return false;
    named_ = named;
  } else {
    return false;
  }
  return true;
}

void ResultCells::settle_score(const Place& place, GameBuilder& game) const {
  if (discs_[black] && discs_[white])
    return state_score(game, place, {*discs_[black], *discs_[white]});
  for (const Seat seat : seats) {
    if (!discs_[seat]) continue;
    PerSeat<int> score{};
    score[seat] = *discs_[seat];
    // Alone, a 0 or a 1 may be a point.
    const bool are_discs = score[seat] > 1 || game.position().outcome().score[seat] == score[seat];
    score[opponent(seat)] = std::max((are_discs ? 64 : 1) - score[seat], 0);
    state_score(game, place, score);
  }
}

void ResultCells::settle(const Place& place, GameBuilder& game) const {
  if (!named_ || named_->ending != Ending::forfeit) settle_score(place, game);
  std::optional<Stated>& stated = game.record().header.stated;
  if (!named_ || (stated && stated->winner == named_->winner)) return;
  if (!stated) {
    stated = named_;
  } else if (!stated->score && stated->winner == black && named_->winner == white) {
    stated = Stated::by_margin(-*stated->margin);  // It was the winner's.
  } else {
    game.fail(place, "the winner does not fit the score, which has Black's discs first");
  }
}

}  // namespace ludex::othello
