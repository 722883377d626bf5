#include "games/roshambo/display/scenes.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "games/roshambo/record/ruling.h"
#include "text/unicode.h"

namespace ludex::roshambo {
namespace {

std::optional<Seat> winner_of(Round round) {
  Score score;
  score.add(round);
  return score.outcome().winner;
}

Json shapes_of(Round round) {
  return Json::array({name_of(round[first_seat]), name_of(round[second_seat])});
}

/// Null unless the viewer has thrown it.
Json own_shape(Throw shape, Seat seat, std::optional<Seat> viewer) {
  return seat == viewer ? Json(name_of(shape)) : Json();
}

}  // namespace

Json words_of(const Language& language) {
  Json words;
  for (const Throw shape : throws) {
    std::string spelling;
    for (const Word& word : language.words) {
      const bool adds_accents = fold_plain(word.spelling) == fold_plain(spelling);
      if (word.meaning == shape && (spelling.empty() || adds_accents)) spelling = word.spelling;
    }
    words[std::string(name_of(shape))] = spelling.empty() ? name_of(shape) : spelling;
  }
  return words;
}

std::string draw(const Sight<RoshamboRules>& sight, int length) {
  const Score score = sight.now.known.score;
  const Seat seat = sight.seat;
  std::string text;
  if (score.rounds > 0) {
    const Round last = sight.now.known.last();
    std::string_view result =
        beats(last[seat], last[opponent(seat)]) ? "your point" : "their point";
    if (last[first_seat] == last[second_seat]) result = "a tie";
    text = fmt::format("Your {} against their {}: {}. You have {}, they have {}.\n",
                       name_of(last[seat]), name_of(last[opponent(seat)]), result,
                       score.points[seat], score.points[opponent(seat)]);
  }
  return sight.is_over ? text : text + fmt::format("Round {} of {}.\n", score.rounds + 1, length);
}

void write_scene(const std::vector<Round>& rounds, std::size_t length, Json& scene) {
  PerSeat<std::string> thrown;
  std::string winners;
  for (const Round round : rounds) {
    const std::optional<Seat> winner = winner_of(round);
    winners += static_cast<char>('0' + (winner ? seat_number(*winner) : 0));
    for (const Seat seat : seats) thrown[seat] += name_of(round[seat]).front();
  }
  scene = {{"length", length}, {"throws", thrown}, {"winners", winners}};
}

Json narrated_events(const RoshamboRules::State& state, std::optional<Seat> viewer) {
  const Seat seat = state.hidden ? first_seat : second_seat;
  const Throw shape = state.hidden ? *state.hidden : state.last()[seat];
  Json events;
  events.push_back({{"type", "throw"}, {"seat", seat}, {"shape", own_shape(shape, seat, viewer)}});
  if (state.hidden) return events;
  const std::optional<Seat> winner = winner_of(state.last());
  events.push_back({{"type", "round"},
                    {"round", state.score.rounds},
                    {"shapes", shapes_of(state.last())},
                    {"winner", winner ? Json(*winner) : Json()}});
  return events;
}

Json narrated_scene(const RoshamboRules::State& state, int length, std::optional<Seat> viewer) {
  return {{"played", state.score.rounds},
          {"rounds", length},
          {"last", state.past.round(0) ? shapes_of(state.last()) : Json()},
          {"waiting", state.hidden ? own_shape(*state.hidden, first_seat, viewer) : Json()}};
}

// Earlier scenes are the beginnings of the last one, so it alone is sent.
void RoshamboRuling::write_scenes(Json& scenes) const {
  Json& scene = scenes.emplace_back();
  write_scene(record_.rounds, record_.rounds.size(), scene);
  for (const Player& player : record_.players) scene["words"].push_back(words_of(*player.language));
}

void write_choices(const Languages& languages, Json& choices) {
  for (const Language& language : languages.all()) {
    choices["languages"].push_back(
        {{"name", language.name}, {"code", language.codes.front()}, {"words", words_of(language)}});
  }
}

}  // namespace ludex::roshambo
