#include "games/roshambo/play.h"

#include <fmt/core.h>

#include "bots/match_of.h"
#include "core/fields.h"
#include "core/keyed_text.h"
#include "core/unicode.h"
#include "games/roshambo/ensemble.h"
#include "games/roshambo/ruling.h"
#include "games/roshambo/scenes.h"

namespace ludex::roshambo {
namespace {

using View = RoshamboRules::View;

/// It answers the opponent's commonest throw.
TypedBot<RoshamboRules> greedy_bot(const RoshamboRules& /*rules*/, const BotSpec& /*spec*/,
                                   Rng rng) {
  const auto seen = std::make_shared<Weights>();
  return {[seen, rng](const View& view) mutable {
            return view.known.score.rounds == 0 ? rng.pick(throws) : best_answer(*seen);
          },
          [seen](const View& view) {
            if (view.known.score.rounds > 0) ++(*seen)[view.known.last[opponent(view.seat)]];
          }};
}

TypedBot<RoshamboRules> best_bot(const RoshamboRules& /*rules*/, const BotSpec& /*spec*/, Rng rng) {
  const auto ensemble = std::make_shared<Ensemble>();
  return {[ensemble, rng](const View& /*view*/) mutable { return ensemble->choose(rng); },
          [ensemble](const View& view) {
            if (view.known.score.rounds > 0)
              ensemble->learn(view.known.last[view.seat], view.known.last[opponent(view.seat)]);
          }};
}

class RoshamboMatch final : public MatchOf<RoshamboRules> {
 public:
  RoshamboMatch(const RoshamboRules& rules, Rng rng)
      : MatchOf(
            rules, rng,
            {{"random", random_bot<RoshamboRules>}, {"greedy", greedy_bot}, {"best", best_bot}}) {}

  [[nodiscard]] Secrecy secrecy() const override { return Secrecy::moves; }
  [[nodiscard]] std::string help() const override {
    return "Throw rock, paper or scissors: r, p or s, or the word in any known language.\n";
  }

  [[nodiscard]] std::string draw(Seat seat, bool /*colour*/) const override {
    const auto [score, last, hidden] = view(seat).known;
    std::string text;
    if (score.rounds > 0) {
      std::string_view result =
          beats(last[seat], last[opponent(seat)]) ? "your point" : "their point";
      if (last[first_seat] == last[second_seat]) result = "a tie";
      text = fmt::format("Your {} against their {}: {}. You have {}, they have {}.\n",
                         name_of(last[seat]), name_of(last[opponent(seat)]), result,
                         score.points[seat], score.points[opponent(seat)]);
    }
    return to_move() ? text + fmt::format("Round {} of {}.\n", score.rounds + 1, rules().rounds())
                     : text;
  }

  void write_scene(Seat /*seat*/, Json& scene) const override {
    roshambo::write_scene(played_rounds(), rules().rounds(), scene);
  }

  void judge(PerSeat<std::string> players, Header header,
             const std::function<void(const Ruling&)>& use) const override {
    Record record{
        .number = 1, .header = std::move(header), .score = state().score, .finished = !to_move()};
    for (const Seat seat : seats)
      record.players[seat] = {players[seat], rules().languages().find("en")};
    record.rounds = played_rounds();
    use(RoshamboRuling(record));
  }

 private:
  /// Without a throw that is still hidden.
  [[nodiscard]] std::vector<Round> played_rounds() const {
    std::vector<Round> rounds;
    for (std::size_t at = 0; at + 1 < history().size(); at += 2)
      rounds.push_back({history()[at], history()[at + 1]});
    return rounds;
  }
};

}  // namespace

Result<Throw> RoshamboRules::parse_move(const State& /*state*/, std::string_view text) const {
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
  const auto& [score, last, hidden] = view.known;
  std::string text =
      fmt::format("seat={} round={} score={},{} last=", seat_number(view.seat), score.rounds + 1,
                  score.points[first_seat], score.points[second_seat]);
  if (score.rounds > 0)
    text.append(name_of(last[first_seat])).append(",").append(name_of(last[second_seat]));
  return text;
}

Result<View> RoshamboRules::read_view(std::string_view text) const {
  KeyedText fields(text);
  View view{{}, seats[fields.number("seat", 1, 2) - 1]};
  const int played = fields.number("round", 1, rounds_) - 1;
  const std::vector<int> points = fields.numbers("score", 2, 0, played);
  view.known.score = {{points[first_seat], points[second_seat]}, played};
  const std::vector<std::string_view> last = fields.list("last");
  for (const Seat seat : seats) {
    const Result<Throw> shape = parse_move({}, last.size() == 2 ? last[seat] : "");
    if (played > 0 && !shape) fields.reject("last", "expected two throws");
    view.known.last[seat] = shape.value_or(rock);
  }
  return fields.result(view);
}

std::unique_ptr<Match> start_match(const RoshamboRules& rules, Rng rng) {
  return std::make_unique<RoshamboMatch>(rules, rng);
}

}  // namespace ludex::roshambo
