#include "games/othello/ruling.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/grid.h"
#include "games/othello/notation.h"

namespace ludex::othello {

void OthelloRuling::write_text(std::string& out) const {
  out += fmt::format("{}\n", fmt::join(end_.disc_counts(), " "));
}

void OthelloRuling::write_explanation(std::string& out) const {
  std::vector<GridRow> rows{{"Move", "Side", "Square", "Black", "White", "Flips"}};
  Position position = record_.start;
  Bitboard placed = 0;
  Bitboard flipped = 0;
  int number = 0;
  for (const Square move : record_.moves) {
    if (position.must_pass()) {
      rows.push_back({"", std::string(colour_of(position.mover)), "passes"});
      position = position.after_pass();
    }
    const Seat mover = position.mover;
    placed = bit(move);
    flipped = position.board.flips(move);
    position = position.after(move);
    rows.push_back({std::to_string(++number), std::string(colour_of(mover)), contest_name_of(move),
                    std::to_string(position.disc_counts()[black]),
                    std::to_string(position.disc_counts()[white]),
                    fmt::format("{}", fmt::join(names_of(flipped), " "))});
  }
  if (number > 0) {
    append_grid(out, rows, "rllrrl");
  } else {
    out += "No moves were made.\n";
  }
  out += '\n' + draw(end_, placed, flipped) + "\nX is Black and O is White";
  out += number > 0 ? "; [ ] is the last move and ( ) its flips.\n" : ".\n";

  const Outcome result = outcome();
  if (result.finished) {
    out += fmt::format("The game is over: {}, officially {}.\n",
                       result.winner ? fmt::format("{} wins", colour_of(*result.winner)) : "a draw",
                       fmt::join(result.score, "-"));
  } else {
    out += fmt::format("The game is not over: {} moves next.\n", colour_of(next_mover()));
  }
  out += "Discs, Black then White:\n";
  write_text(out);
}

void OthelloRuling::write_detail(Json& verdict) const {
  verdict["discs"] = end_.disc_counts();
  verdict["moves"] = record_.moves.size();
  verdict["board"] = cells_of(end_);
  verdict["to_move"] = end_.board.is_over() ? Json() : Json(seat_number(next_mover()));
}

}  // namespace ludex::othello
