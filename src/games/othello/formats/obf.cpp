#include "games/othello/formats/obf.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/fields.h"
#include "core/phrases.h"
#include "core/unicode.h"
#include "games/othello/formats/builder.h"
#include "games/othello/formats/formats.h"
#include "games/othello/play.h"

namespace ludex::othello {
namespace {

constexpr std::string_view answers_tag = "Answers";

std::string_view without_comment(std::string_view text) {
  return trim(text.substr(0, text.find('%')));
}

/// The cells and the side to move, which end at the first semicolon, comma or tab after them.
std::string_view board_part(std::string_view text) {
  std::size_t end = 0;
  for (int seen = 0; end < text.size() && seen < 65 && text[end] != ';'; ++end)
    seen += std::string_view(" \t,\"").find(text[end]) == std::string_view::npos ? 1 : 0;
  return text.substr(0, end);
}

std::optional<Position> position_in(std::string_view text) {
  std::string cells(board_part(text));
  std::erase_if(cells, [](char letter) { return letter == ',' || letter == '"'; });
  return parse_position(cells);
}

/// "G8:+18".
Result<Answer> parse_answer(const Position& position, std::string_view item) {
  const std::size_t colon = std::min(item.find(':'), item.size());
  const std::optional<double> score = parse_margin(item.substr(std::min(colon + 1, item.size())));
  if (!score || std::abs(*score) > 64 || *score != static_cast<int>(*score))
    return fail(quote(item) + " is not an answer; expected a move and its margin, as in G8:+18");
  const std::string move = fold(item.substr(0, colon));
  const bool passes = move == "pa" || move == "ps" || move == "--";
  return OthelloRules::parse_move(position, passes ? "pass" : move).map([&](Square square) {
    return Answer{square, static_cast<int>(*score)};
  });
}

/// The first line that is more than a comment.
std::string_view first_text(LineReader& lines, std::size_t skipped) {
  constexpr std::size_t most_comments = 100;
  for (std::size_t at = skipped; at < most_comments && lines.peek(at) != nullptr; ++at) {
    if (!trim(lines.peek(at)->text).starts_with('%')) return without_comment(lines.peek(at)->text);
  }
  return "";
}

bool opens(LineReader& lines, std::size_t skipped) {
  return position_in(first_text(lines, skipped)).has_value();
}

Likeness resembles(LineReader& lines, std::size_t skipped) {
  const std::string_view text = first_text(lines, skipped);
  const auto count_of = [&](char cell) { return std::ranges::count(text, cell); };
  const auto discs = count_of('X') + count_of('O');
  return discs >= 4 && discs + count_of('-') >= 48 ? Likeness::near : Likeness::none;
}

void read_line(const Line& line, GameBuilder& game) {
  if (line.flaw != nullptr) return game.fail(line.flaw_error().value());
  std::string_view rest = without_comment(line.text);
  const std::optional<Position> position = position_in(rest);
  if (!position)
    return game.fail(line.start(),
                     "a position is 64 cells of X, O or -, a space, and X or O to move");
  game.set_start(line.start(), *position);
  rest.remove_prefix(board_part(rest).size());
  if (rest.starts_with('"')) rest.remove_prefix(1);
  std::string answers;
  for (std::string_view item; !(item = take_field(rest)).empty();) {
    const std::string whole =
        std::string(item) + std::string(item.ends_with(':') ? take_field(rest) : "");
    const Result<Answer> answer = parse_answer(*position, whole);
    if (!answer) return game.fail(line.at(item), answer.error().message);
    answers += fmt::format(" {}:{:+}", OthelloRules::name(answer->move), answer->score);
  }
  if (!answers.empty()) game.set_tag(line.start(), answers_tag, answers.substr(1));
}

void judge(LineReader& lines, ReadMode mode, Listener& listener) {
  std::size_t number = 0;
  for (std::optional<Line> line; listener.wants_more() && (line = lines.next());) {
    if (without_comment(line->text).empty()) continue;
    GameBuilder game({++number, line->number});
    read_line(*line, game);
    game.finish(listener);
    if (mode.keyboard) return;
  }
}

}  // namespace

std::vector<Answer> answers_of(const Record& record) {
  std::vector<Answer> answers;
  std::string_view rest = record.moves.empty() ? record.header.tag(answers_tag) : "";
  for (std::string_view item; !(item = take_field(rest)).empty();) {
    if (const Result<Answer> answer = parse_answer(record.start, item)) answers.push_back(*answer);
  }
  return answers;
}

Format obf_format() { return {"obf", opens, resembles, judge}; }

}  // namespace ludex::othello
