#include "games/othello/formats/fen.h"

#include <utility>

#include "core/fields.h"
#include "games/othello/notation.h"

namespace ludex::othello {

std::optional<Position> parse_fen(std::string_view text) {
  std::string cells;
  std::string row;
  for (const char letter : std::string(take_field(text)) + '/') {
    if (letter == '/') {
      if (row.size() != 8 || cells.size() == 64) return std::nullopt;
      cells.insert(0, std::exchange(row, {}));
    } else if (letter == 'p' || letter == 'P') {
      row += letter == 'p' ? 'X' : 'O';
    } else if (letter >= '1' && letter <= '8') {
      row.append(letter - '0', '-');
    } else {
      return std::nullopt;
    }
  }
  const std::string_view mover = take_field(text);
  if (mover != "b" && mover != "w") return std::nullopt;
  return parse_position(cells + (mover == "b" ? " X" : " O"));
}

std::string fen_of(const Position& position) {
  const std::string cells = cells_of(position);
  std::string fen;
  for (int row = 7; row >= 0; --row) {
    for (const char cell : cells.substr(row * 8, 8)) {
      if (cell != '-') {
        fen += cell == 'X' ? 'p' : 'P';
      } else if (!fen.empty() && fen.back() >= '1' && fen.back() <= '7') {
        ++fen.back();
      } else {
        fen += '1';
      }
    }
    fen += row > 0 ? '/' : ' ';
  }
  return fen + (position.mover == black ? 'b' : 'w') + " - - 0 1";
}

}  // namespace ludex::othello
