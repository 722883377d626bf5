#include <fmt/core.h>

#include "games/othello/formats/formats.h"
#include "games/othello/formats/move_text.h"
#include "text/fields.h"
#include "text/phrases.h"

// Zebra's list of openings: their number, and then a line for each with its moves and its name.
namespace ludex::othello {
namespace {

struct NamedLine {
  /// What could be more moves, or a slip among them, is never taken for a name.
  explicit NamedLine(std::string_view text) : moves(text) {
    std::string_view rest = trim(text);
    const std::string_view first = take_field(rest);
    const std::string_view after = trim(rest);
    if (const Sketch line(first); !line.is_whole || line.moves == 0) return;
    if (first_field(after).find_first_of("0123456789") != std::string_view::npos ||
        Sketch(after).moves > 0)
      return;
    for (std::string_view words = after; !words.empty();) {
      if (Sketch(take_field(words)).moves > 1) return;
    }
    moves = first;
    name = unquote(after).value_or(std::string(after));
    is_set_apart = rest.starts_with("  ") || rest.starts_with('\t');
  }

  std::string_view moves;
  std::string name;
  bool is_set_apart = false;
};

std::optional<int> count_on(const Line& line) {
  std::string_view rest = line.text;
  const std::string_view field = take_field(rest);
  return first_field(rest).empty() ? parse_number(field) : std::nullopt;
}

bool opens_openings(LineReader& lines, std::size_t skipped) {
  const std::optional<int> count = count_on(*lines.peek(skipped));
  const Line* first = lines.peek(count ? skipped + 1 : skipped);
  if (first == nullptr) return false;
  const NamedLine opening(first->text);
  if (!opening.name.empty()) return count || opening.is_set_apart;
  // A larger number above bare moves is a year.
  const Sketch moves(first->text);
  return count && *count < 1000 && moves.is_whole && moves.moves > 1 && !is_dash_line(first->text);
}

void judge_openings(LineReader& lines, ReadMode mode, Listener& listener) {
  if (lines.peek() == nullptr) return;
  const Place top{.line = lines.peek()->number};
  const std::optional<int> count = count_on(*lines.peek());
  if (count) lines.next();
  std::size_t number = 0;
  const auto is_complete = [&] { return std::cmp_equal(number, count.value_or(1)); };
  for (std::optional<Line> line; listener.wants_more() && (line = lines.next());) {
    GameBuilder game({++number, line->number});
    if (line->flaw != nullptr) game.fail(line->flaw_error().value());
    const NamedLine opening(line->text);
    read_moves(*line, opening.moves, game);
    game.set_tag(line->start(), "Opening", opening.name);
    game.finish(listener);
    if (mode.keyboard && is_complete()) return;
  }
  if (!count || is_complete() || !listener.wants_more()) return;
  listener.on_diagnostic({}, diagnose(Severity::error, top,
                                      fmt::format("the count says {}, but the file has {}",
                                                  counted(*count, "opening"), number)));
}

}  // namespace

Format openings_format() { return {"openings", opens_openings, nullptr, judge_openings}; }

}  // namespace ludex::othello
