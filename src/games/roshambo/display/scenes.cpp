#include "games/roshambo/display/scenes.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "games/roshambo/record/ruling.h"
#include "text/unicode.h"

namespace ludex::roshambo {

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
    Score score;
    score.add(round);
    const std::optional<Seat> winner = score.outcome().winner;
    winners += static_cast<char>('0' + (winner ? seat_number(*winner) : 0));
    for (const Seat seat : seats) thrown[seat] += name_of(round[seat]).front();
  }
  scene = {{"length", length}, {"throws", thrown}, {"winners", winners}};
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
