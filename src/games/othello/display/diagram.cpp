#include "games/othello/display/diagram.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "games/othello/formats/sgf.h"
#include "games/othello/study/line.h"
#include "text/markup.h"
#include "text/phrases.h"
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

constexpr std::string_view ink = "#111";
constexpr std::string_view paper = "#fff";

/// SGF's marks, as paths from the middle of a square.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> shapes{
    {{"CR", "m-12 0a12 12 0 0 0 24 0a12 12 0 0 0-24 0"},
     {"MA", "m-9-9l18 18m0-18l-18 18"},
     {"SQ", "m-10-10h20v20h-20z"},
     {"TR", "m0-14l12 21h-24z"}}};

/// Any mark on a disc that has a number, which it would hide.
constexpr std::string_view square_frame = "m-18.5-18.5h37v37h-37z";

/// Lines that fit under the board. They break at a space if there is one, which Japanese lacks.
std::vector<std::string> wrapped(std::string_view caption) {
  std::vector<std::string> lines(caption.empty() ? 0 : 1);
  while (!caption.empty()) {
    const std::string character(caption.substr(0, first_character(caption).size));
    caption.remove_prefix(character.size());
    if (character == "\n") {
      lines.emplace_back();
      continue;
    }
    if (std::string& line = lines.back();
        character != " " && most_width(line + character) > caption_width) {
      const std::size_t space = std::min(line.rfind(' '), line.size());
      std::string word = line.substr(std::min(space + 1, line.size()));
      line.erase(space);
      lines.push_back(std::move(word));
    }
    lines.back() += character;
  }
  return lines;
}

class Drawing {
 public:
  Drawing(const Position& position, bool is_black_and_white)
      : is_black_and_white_(is_black_and_white) {
    for (const Seat seat : seats) {
      for (Bitboard rest = position.discs(seat); rest != 0;) add_disc(take_first(rest), seat);
    }
  }

  void add_disc(Square square, Seat seat) {
    if (seat == black) dark_ |= bit(square);
    add_circle(square, 17, seat == black ? ink : paper);
  }

  void add_dot(Square square) {
    if (!contains(labelled_ | shaped_, square))
      add_circle(square, 4, is_black_and_white_ ? ink_on(square) : "#e33");
  }

  void add_number(Square square, Seat seat, std::size_t number) {
    add_disc(square, seat);
    add_text(square, std::to_string(number));
    numbered_ |= bit(square);
  }

  void add_mark(const Annotation& mark) {
    const std::size_t colon = mark.value.find(':');
    if (mark.name == "LB" && colon != std::string::npos) {
      if (const std::optional<Square> square = parse_sgf_point(mark.value.substr(0, colon)))
        add_text(*square, mark.value.substr(colon + 1));
    }
    const std::span known(shapes);
    const auto shape =
        std::ranges::find(known, mark.name, [](const auto& one) { return one.first; });
    if (shape == known.end()) return;
    for (Bitboard rest = parse_sgf_points(mark.value).value_or(0); rest != 0;)
      add_shape(take_first(rest), shape->second);
  }

  std::string finish(const std::vector<std::string>& caption) {
    int y = side - 6;
    for (const std::string& line : caption)
      add_label(side / 2, std::exchange(y, y + 20), ink, line, caption_width);
    return fill_in(diagram_template, {{"height", y - 2},
                                      {"felt", is_black_and_white_ ? paper : "#3a9560"},
                                      {"circles", circles_},
                                      {"marks", marks_},
                                      {"labels", labels_}});
  }

 private:
  [[nodiscard]] std::string_view ink_on(Square square) const {
    return contains(dark_, square) ? paper : ink;
  }

  /// A square keeps the first text that it gets.
  void add_text(Square square, std::string_view text) {
    if (contains(numbered_, square)) return add_shape(square, square_frame);
    if (contains(std::exchange(labelled_, labelled_ | bit(square)), square)) return;
    add_label(middle_of(column_of(square)), middle_of(row_of(square)), ink_on(square), text, 32);
  }

  void add_shape(Square square, std::string_view path) {
    const bool has_number = contains(numbered_, square);
    shaped_ |= bit(square);
    marks_ += {{"x", middle_of(column_of(square))},
               {"y", middle_of(row_of(square))},
               {"path", has_number ? square_frame : path},
               {"colour", has_number ? ink : ink_on(square)}};
  }

  void add_circle(Square square, int radius, std::string_view colour) {
    circles_ += {{"x", middle_of(column_of(square))},
                 {"y", middle_of(row_of(square))},
                 {"radius", radius},
                 {"colour", colour}};
  }

  void add_label(int x, int y, std::string_view colour, std::string_view text, int room) {
    labels_ += {{"x", x}, {"y", y + font_size / 3}, {"colour", colour}, {"text", text}};
    if (const double width = most_width(text); width > room)
      labels_.back()["size"] = fmt::format("{:.3g}", font_size * room / width);
  }

  bool is_black_and_white_;
  Bitboard dark_ = 0;
  Bitboard numbered_ = 0;
  Bitboard labelled_ = 0;
  Bitboard shaped_ = 0;
  Json circles_;
  Json marks_;
  Json labels_;
};

std::vector<std::string> caption_of(const Position& position) {
  const PerSeat<std::int64_t> counts = position.disc_counts();
  return {position.board.is_over() ? fmt::format("Black {}, White {}", counts[black], counts[white])
                                   : fmt::format("{} to move", colour_of(position.mover))};
}

std::vector<std::string> caption_of(const OthelloRuling& game) {
  const auto name = [&](Seat seat) {
    const std::string_view given = game.record().players[seat];
    return std::string(given == unknown_player ? colour_of(seat) : given);
  };
  const PerSeat<std::int64_t> score = game.tie_break();
  const bool is_open = game.outcome().ending == Ending::open;
  const std::string result = is_open ? "vs" : fmt::format("{}–{}", score[black], score[white]);
  const std::string line = fmt::format("{} {} {}", name(black), result, name(white));
  if (most_width(line) <= caption_width) return {line};
  return {name(black), result, name(white)};
}

}  // namespace

std::string position_diagram(const Position& position, Square last) {
  Drawing drawing(position, /*is_black_and_white=*/false);
  if (last != pass) drawing.add_dot(last);
  return drawing.finish(caption_of(position));
}

Result<std::string> diagram_of(const OthelloRuling& game, const DiagramWishes& wishes) {
  const OthelloRecord& record = game.record();
  const StudyLine line{record.start, record.moves};
  const std::size_t last = wishes.last.value_or(line.moves.size());
  if (std::max(last, wishes.first - 1) > line.moves.size())
    return fail("the game has " + counted(line.moves.size(), "move"));
  const bool is_position = wishes.first > last;

  Drawing drawing(line.at(std::min(wishes.first - 1, last)), wishes.is_black_and_white);
  for (std::size_t number = wishes.first; number <= last; ++number)
    drawing.add_number(line.moves[number - 1], line.at(number - 1).mover, number);
  for (const Annotation& note : record.annotations) {
    if (std::ranges::equal(note.line, std::span(line.moves.begin(), last))) drawing.add_mark(note);
  }
  if (is_position && last > 0) drawing.add_dot(line.moves[last - 1]);

  if (wishes.caption) return drawing.finish(wrapped(*wishes.caption));
  if (is_position) return drawing.finish(caption_of(line.at(last)));
  std::vector<std::string> caption = caption_of(game);
  if (wishes.first > 1 || last < line.moves.size())
    caption.push_back(wishes.first == last ? fmt::format("Move {}", last)
                                           : fmt::format("Moves {}–{}", wishes.first, last));
  return drawing.finish(caption);
}

}  // namespace ludex::othello
