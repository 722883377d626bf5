#include "games/othello/display/diagram.h"

#include <fmt/core.h>

#include "games/othello/rules/notation.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

constexpr int cell_size = 40;
constexpr int border = 24;
constexpr int board_size = 8 * cell_size;
constexpr int side = board_size + 2 * border;
constexpr int font_size = 15;
constexpr int line_height = 20;
constexpr int caption_width = side - 8;

constexpr int middle_of(int line) { return border + line * cell_size + cell_size / 2; }

std::string label(int x, int y, std::string_view colour, std::string_view text,
                  double size = font_size) {
  const std::string own_size = size < font_size ? fmt::format(R"( font-size="{:.3g}")", size) : "";
  return fmt::format(R"(<text x="{}" y="{}" fill="{}"{}>{}</text>)"
                     "\n",
                     x, y + 5, colour, own_size, escaped(text));
}

/// The viewer picks the font, so this is what a wide one needs, such as DejaVu Sans.
double most_ems(std::string_view character) {
  if (character.size() > 1)
    return std::array{0.0, 0.9, 1.25}[std::min<std::size_t>(display_width(character), 2)];
  const auto is_in = [&](std::string_view set) { return set.find(character) != std::string::npos; };
  if (is_in("MWmw@%")) return 1;
  if (is_in(" ',.:IJfijlrt")) return 0.42;
  return is_in("ABCDEFGHKLNOPQRSTUVXYZ#&+<=>^~") ? 0.84 : 0.64;
}

double most_width(std::string_view text) {
  double ems = 0;
  const std::string shown = printable(text);
  for (std::string_view rest = shown; !rest.empty();) {
    const std::string_view character = rest.substr(0, first_character(rest).size);
    rest.remove_prefix(character.size());
    ems += most_ems(character);
  }
  return ems * font_size;
}

std::string circle(Square square, int radius, std::string_view colour) {
  return fmt::format(R"(<circle cx="{}" cy="{}" r="{}" fill="{}" stroke="#111"/>)"
                     "\n",
                     middle_of(column_of(square)), middle_of(row_of(square)), radius, colour);
}

/// The board with its discs, and then `marks` over them. It uses no style sheet, which some
/// programs that take in SVG would drop.
std::string diagram(const PerSeat<Bitboard>& discs, std::string_view marks,
                    const std::vector<std::string>& caption) {
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
      R"(font-family="sans-serif" font-size="{4}" text-anchor="middle">)"
      "\n"
      R"(<rect width="{0}" height="{1}" fill="#fff"/>)"
      "\n"
      R"(<rect x="{2}" y="{2}" width="{3}" height="{3}" fill="#3a9560" stroke="#111"/>)"
      "\n",
      side, side - 8 + line_height * caption.size(), border, board_size, font_size);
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
  svg += marks;
  for (int y = side - 6; const std::string& line : caption) {
    svg += label(side / 2, y, "#111", line, font_size * caption_width / most_width(line));
    y += line_height;
  }
  return svg + "</svg>\n";
}

}  // namespace

std::string position_diagram(const Position& position, Square last) {
  const PerSeat<std::int64_t> counts = position.disc_counts();
  const std::string caption = position.board.is_over()
                                  ? fmt::format("Black {}, White {}", counts[black], counts[white])
                                  : fmt::format("{} to move", colour_of(position.mover));
  return diagram({position.discs(black), position.discs(white)},
                 last == pass ? "" : circle(last, 4, "#e33"), {caption});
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
    return std::string(given == unknown_player ? colour_of(seat) : given);
  };
  const PerSeat<std::int64_t> score = game.tie_break();
  const bool is_open = game.outcome().ending == Ending::open;
  const std::string result = is_open ? "vs" : fmt::format("{}–{}", score[black], score[white]);
  const std::string line = fmt::format("{} {} {}", name(black), result, name(white));
  if (most_width(line) <= caption_width) return diagram(discs, numbers, {line});
  return diagram(discs, numbers, {name(black), result, name(white)});
}

}  // namespace ludex::othello
