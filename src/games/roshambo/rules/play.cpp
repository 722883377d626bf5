#include "games/roshambo/rules/play.h"

#include <fmt/core.h>

#include "text/fields.h"
#include "text/keyed_text.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::roshambo {

Result<Thrown> RoshamboRules::parse_move(const State& /*state*/, std::string_view text) const {
  for (const Throw shape : throws) {
    if (text == name_of(shape)) return shape;  // as bots write it
  }
  const std::string word = fold(trim(text));
  std::vector<std::string> spellings;
  for (const Throw shape : throws) {
    if (word == name_of(shape) || word == name_of(shape).substr(0, 1)) return shape;
  }
  for (const Language& language : languages_.all()) {
    if (const Word* known = language.find(word)) return known->meaning;
    for (const Word& other : language.words) spellings.push_back(other.spelling);
  }
  return fail(unknown("throw", trim(text),
                      nearest(word, spellings)
                          ? spellings
                          : std::vector<std::string>{"rock", "paper", "scissors"}));
}

std::string RoshamboRules::write_view(const View& view) {
  const Score& score = view.known.score;
  std::string text =
      fmt::format("seat={} round={} score={},{} last=", seat_number(view.seat), score.rounds + 1,
                  score.points[first_seat], score.points[second_seat]);
  if (const std::optional<Round> last = view.known.past.round(0))
    text += fmt::format("{},{}", name_of((*last)[first_seat]), name_of((*last)[second_seat]));
  return text;
}

Result<RoshamboRules::View> RoshamboRules::read_view(std::string_view text) const {
  KeyedText fields(text);
  View view{{}, seats[fields.number("seat", 1, 2) - 1]};
  const int played = fields.number("round", 1, rounds_) - 1;
  const std::vector<int> points = fields.numbers("score", 2, 0, played);
  view.known.score = {{points[first_seat], points[second_seat]}, played};
  const std::vector<std::string_view> last = fields.list("last");
  Round round{};
  for (const Seat seat : seats) {
    const Result<Thrown> move = parse_move({}, last.size() == 2 ? last[seat] : "");
    if (played > 0 && !move) fields.reject("last", "expected two throws");
    round[seat] = move.value_or(rock).shape;
  }
  if (played > 0) view.known.past.add(round);
  if (view.seat == second_seat) view.known.hidden = rock;
  return fields.result(view);
}

std::vector<Round> rounds_of(std::span<const Action> moves) {
  std::vector<Round> rounds;
  for (std::size_t at = 0; at + 1 < moves.size(); at += 2)
    rounds.push_back({Thrown(moves[at]).shape, Thrown(moves[at + 1]).shape});
  return rounds;
}

}  // namespace ludex::roshambo
