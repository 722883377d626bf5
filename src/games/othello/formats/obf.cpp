#include "games/othello/formats/obf.h"

#include <fmt/core.h>

#include "games/othello/formats/board_text.h"
#include "games/othello/formats/move_text.h"
#include "games/othello/rules/play.h"
#include "text/fields.h"
#include "text/phrases.h"

namespace ludex::othello {
namespace {

constexpr std::string_view answers_tag = "Answers";

/// "G8:+18" or "+18".
Result<Answer> parse_answer(const Position& position, std::string_view item) {
  const std::size_t colon = item.find(':');
  const std::optional<double> score = parse_margin(item.substr(colon + 1));
  if (!score || std::abs(*score) > 64 || *score != static_cast<int>(*score))
    return fail(quote(item) + " is not an answer; expected a move and its margin, as in G8:+18");
  if (colon == std::string_view::npos) return Answer{std::nullopt, static_cast<int>(*score)};
  return OthelloRules::parse_move(position, item.substr(0, colon)).map([&](Square square) {
    return Answer{square, static_cast<int>(*score)};
  });
}

}  // namespace

bool holds_answers(std::string_view text) {
  const std::string_view item = take_field(text);
  if (const std::size_t colon = item.find(':'); colon != std::string_view::npos) return colon <= 4;
  return !item.ends_with('.') && parse_margin(item) && first_field(text).empty();
}

bool is_position_line(std::string_view text) {
  return take_position(text) && (holds_answers(text) || Sketch(text).is_whole);
}

void read_answers(const Line& line, std::string_view text, GameBuilder& game) {
  std::string answers;
  for (std::string_view item; !(item = take_field(text)).empty();) {
    const std::string whole =
        std::string(item) + std::string(item.ends_with(':') ? take_field(text) : "");
    const Result<Answer> answer = parse_answer(game.position(), whole);
    if (!answer) return game.fail(line.at(item), answer.error().message);
    const std::string move = answer->move ? OthelloRules::name(*answer->move) + ':' : "";
    answers += fmt::format(" {}{:+}", move, answer->score);
  }
  game.set_tag(line.start(), answers_tag, answers.substr(1));
}

std::vector<Answer> answers_of(const OthelloRecord& record) {
  std::vector<Answer> answers;
  std::string_view rest = record.moves.empty() ? record.header.tag(answers_tag) : "";
  for (std::string_view item; !(item = take_field(rest)).empty();) {
    if (const Result<Answer> answer = parse_answer(record.start, item)) answers.push_back(*answer);
  }
  return answers;
}

}  // namespace ludex::othello
