#include "games/othello/display/diagram.h"

#include <fmt/core.h>

#include "games/othello/rules/notation.h"
#include "text/phrases.h"

namespace ludex::othello {
namespace {

constexpr int cell_size = 40;
constexpr int border = 24;
constexpr int board_size = 8 * cell_size;

constexpr int middle_of(int line) { return border + line * cell_size + cell_size / 2; }

std::string label(int x, int y, std::string_view colour, std::string_view text) {
  return fmt::format(R"(<text x="{}" y="{}" fill="{}">{}</text>)"
                     "\n",
                     x, y + 5, colour, text);
}

std::string circle(Square square, int radius, std::string_view colour) {
  return fmt::format(R"(<circle cx="{}" cy="{}" r="{}" fill="{}" stroke="#111"/>)"
                     "\n",
                     middle_of(column_of(square)), middle_of(row_of(square)), radius, colour);
}

/// The board with its discs, and then `marks` over them. It uses no style sheet, which some
/// programs that take in SVG would drop.
std::string diagram(const PerSeat<Bitboard>& discs, std::string_view marks,
                    std::string_view caption) {
  constexpr int side = board_size + 2 * border;
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
      R"(font-family="sans-serif" font-size="15" text-anchor="middle">)"
      "\n"
      R"(<rect width="{0}" height="{1}" fill="#fff"/>)"
      "\n"
      R"(<rect x="{2}" y="{2}" width="{3}" height="{3}" fill="#3a9560" stroke="#111"/>)"
      "\n",
      side, side + 12, border, board_size);
  for (int line = 0; line < 8; ++line) {
    svg += fmt::format(R"(<path d="M{0} {1}v{2}M{1} {0}h{2}" stroke="#111"/>)"
                       "\n",
                       border + line * cell_size, border, board_size);
    svg +=
        label(middle_of(line), border / 2, "#111", std::string{column_letter(square_at(0, line))});
    svg += label(border / 2, middle_of(line), "#111", std::string{row_digit(square_at(line, 0))});
  }
  for (const Seat seat : seats) {
    for (Bitboard rest = discs[seat]; rest != 0;)
      svg += circle(take_first(rest), 17, seat == black ? "#111" : "#fff");
  }
  return svg.append(marks) + label(side / 2, side - 6, "#111", caption) + "</svg>\n";
}

}  // namespace

std::string position_diagram(const Position& position, Square last) {
  const PerSeat<std::int64_t> counts = position.disc_counts();
  const std::string caption = position.board.is_over()
                                  ? fmt::format("Black {}, White {}", counts[black], counts[white])
                                  : fmt::format("{} to move", colour_of(position.mover));
  return diagram({position.discs(black), position.discs(white)},
                 last == pass ? "" : circle(last, 4, "#e33"), caption);
}

std::string numbered_diagram(const OthelloRuling& game) {
  const OthelloRecord& record = game.record();
  PerSeat<Bitboard> discs{record.start.discs(black), record.start.discs(white)};
  std::string numbers;
  int number = 0;
  for_each_ply(record, [&](Seat seat, std::optional<Square> square) {
    if (!square) return;
    discs[seat] |= bit(*square);
    numbers += label(middle_of(column_of(*square)), middle_of(row_of(*square)),
                     seat == black ? "#fff" : "#111", std::to_string(++number));
  });
  const auto name = [&](Seat seat) {
    const std::string_view given = record.players[seat];
    return escaped(fmt::format("{:.18}", given == unknown_player ? colour_of(seat) : given));
  };
  const PerSeat<std::int64_t> score = game.tie_break();
  const bool is_open = game.outcome().ending == Ending::open;
  return diagram(
      discs, numbers,
      fmt::format("{} {} {}", name(black),
                  is_open ? "vs" : fmt::format("{}–{}", score[black], score[white]), name(white)));
}

}  // namespace ludex::othello
