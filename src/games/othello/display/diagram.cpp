#include "games/othello/display/diagram.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "text/markup.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

constexpr std::string_view diagram_template =
#include "data/templates/diagram.svg.inc"
    ;

// As the template draws the empty board.
constexpr int side = 368;
constexpr int font_size = 15;
constexpr int middle_of(int line) { return 44 + line * 40; }

constexpr int caption_width = side - 8;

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

Json circle(Square square, int radius, std::string_view colour) {
  return {{"x", middle_of(column_of(square))},
          {"y", middle_of(row_of(square))},
          {"radius", radius},
          {"colour", colour}};
}

Json label(int x, int y, std::string_view colour, std::string_view text) {
  return {{"x", x}, {"y", y + font_size / 3}, {"colour", colour}, {"text", text}};
}

std::string diagram(const PerSeat<Bitboard>& discs, Square marked, Json labels,
                    const std::vector<std::string>& caption) {
  Json circles;
  for (const Seat seat : seats) {
    for (Bitboard rest = discs[seat]; rest != 0;)
      circles += circle(take_first(rest), 17, seat == black ? "#111" : "#fff");
  }
  if (marked != pass) circles += circle(marked, 4, "#e33");
  int y = side - 6;
  for (const std::string& line : caption) {
    labels += label(side / 2, std::exchange(y, y + 20), "#111", line);
    if (const double width = most_width(line); width > caption_width)
      labels.back()["size"] = fmt::format("{:.3g}", font_size * caption_width / width);
  }
  return fill_in(diagram_template, {{"height", y - 2}, {"circles", circles}, {"labels", labels}});
}

}  // namespace

std::string position_diagram(const Position& position, Square last) {
  const PerSeat<std::int64_t> counts = position.disc_counts();
  const std::string caption = position.board.is_over()
                                  ? fmt::format("Black {}, White {}", counts[black], counts[white])
                                  : fmt::format("{} to move", colour_of(position.mover));
  return diagram({position.discs(black), position.discs(white)}, last, {}, {caption});
}

std::string numbered_diagram(const OthelloRuling& game) {
  const OthelloRecord& record = game.record();
  PerSeat<Bitboard> discs{record.start.discs(black), record.start.discs(white)};
  Json numbers;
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
  if (most_width(line) <= caption_width) return diagram(discs, pass, numbers, {line});
  return diagram(discs, pass, numbers, {name(black), result, name(white)});
}

}  // namespace ludex::othello
