#include <fmt/core.h>

#include <map>

#include "games/roshambo/contest/contest.h"
#include "text/fields.h"

namespace ludex::roshambo {
namespace {

struct ScoredGame {
  PerSeat<const Language*> languages;
  PerSeat<std::string> names;
  Score score;

  [[nodiscard]] std::int64_t ties() const {
    return score.rounds - score.points[0] - score.points[1];
  }
};
using ScoredGames = std::vector<ScoredGame>;

ScoredGames scored_games(const Languages& languages, std::string_view input) {
  ScoredGames games;
  for (const GameLines& lines : sheet_of(input)) {
    ScoredGame& game = games.emplace_back();
    for (const Seat seat : seats) {
      std::string_view line = lines[seat];
      game.languages[seat] = languages.find(take_word(line));
      game.names[seat] = take_word(line);
    }
    for (std::string_view line : std::span(lines).subspan(2)) {
      Round round{};
      for (const Seat seat : seats)
        round[seat] = game.languages[seat]->find(fold(take_word(line)))->meaning;
      game.score.add(round);
    }
  }
  return games;
}

/// The rules as someone may have understood them. By default they are right.
struct Understanding {
  bool (*is_singular)(std::int64_t points) = [](std::int64_t points) { return points == 1; };
  PerSeat<int> for_a_tie{};
  std::optional<Seat> takes_tied_games;
  bool keeps_points = false;
  bool is_reversed = false;
  int first_number = 1;

  [[nodiscard]] std::string answer(const ScoredGames& games) const {
    std::string text;
    PerSeat<std::int64_t> points{};
    for (int number = first_number; const ScoredGame& game : games) {
      text += fmt::format("Game #{}:\n", number++);
      if (!keeps_points) points = {};
      for (const Seat seat : seats) {
        points[seat] +=
            game.score.points[is_reversed ? opponent(seat) : seat] + for_a_tie[seat] * game.ties();
        text += fmt::format("{}: {} point{}\n", game.names[seat], points[seat],
                            is_singular(points[seat]) ? "" : "s");
      }
      const std::optional<Seat> winner = leader(points) ? leader(points) : takes_tied_games;
      text += winner ? "WINNER: " + game.names[*winner] + "\n\n" : "TIED GAME\n\n";
    }
    return text;
  }
};

/// Every rule and misreading asks about every input, so each is read only once.
class SyllabusWriter {
 public:
  explicit SyllabusWriter(const Languages& languages)
      : games_in_([&languages, known = std::make_shared<std::map<std::string, ScoredGames>>()](
                      std::string_view input) -> const ScoredGames& {
          const auto [entry, is_new] = known->try_emplace(std::string(input));
          return is_new ? entry->second = scored_games(languages, input) : entry->second;
        }) {}

  void rule_of_sheet(std::string name, int weight, const auto& holds) {
    syllabus.rules.push_back(
        {std::move(name), weight,
         [holds, games_in = games_in_](std::string_view input) { return holds(games_in(input)); }});
  }

  void rule_of_player(std::string name, int weight,
                      std::function<bool(const ScoredGame&, Seat)> holds) {
    rule_of_sheet(std::move(name), weight, [holds = std::move(holds)](const ScoredGames& games) {
      return std::ranges::any_of(games, [&](const ScoredGame& game) {
        return holds(game, first_seat) || holds(game, second_seat);
      });
    });
  }

  /// Of the last rule.
  void misread(std::string text, const Understanding& understanding) {
    syllabus.misreadings.push_back({std::move(text),
                                    {syllabus.rules.back().name},
                                    [understanding, games_in = games_in_](std::string_view input) {
                                      return understanding.answer(games_in(input));
                                    }});
  }

  Syllabus syllabus{.answer_pattern =
                        R"((Game #\d{1,9}:|\w{1,40}: \d{1,9} points?|WINNER: \w{1,40}|TIED GAME))"};

 private:
  std::function<const ScoredGames&(std::string_view)> games_in_;
};

}  // namespace

Syllabus RoshamboContest::syllabus() const {
  using Game = const ScoredGame&;
  SyllabusWriter writer(languages_);
  writer.rule_of_sheet(layout_rule, 10, [](const ScoredGames& /*games*/) { return true; });
  writer.misread("The games are numbered from 0.", {.first_number = 0});
  writer.misread("Each round's point goes to its loser.", {.is_reversed = true});
  for (const Language& language : languages_.all()) {
    writer.rule_of_player(language.name + " words", 4, [&language](Game game, Seat seat) {
      return game.languages[seat] == &language && game.score.rounds > 0;
    });
  }
  writer.rule_of_player("Tied rounds", 8, [](Game game, Seat /*seat*/) { return game.ties() > 0; });
  writer.misread("A tied round gives both players a point.", {.for_a_tie = {1, 1}});
  writer.misread("A tied round goes to the first player.", {.for_a_tie = {1, 0}});
  writer.misread("A tied round goes to the second player.", {.for_a_tie = {0, 1}});
  writer.rule_of_player("Tied games", 8,
                        [](Game game, Seat /*seat*/) { return !game.score.outcome().winner; });
  writer.misread("A tied game goes to the first player.", {.takes_tied_games = first_seat});
  writer.misread("A tied game goes to the second player.", {.takes_tied_games = second_seat});
  writer.rule_of_player("One point", 8,
                        [](Game game, Seat seat) { return game.score.points[seat] == 1; });
  writer.misread("A score of 1 is written '1 points'.",
                 {[](std::int64_t /*points*/) { return false; }});
  writer.rule_of_player("Zero points", 4,
                        [](Game game, Seat seat) { return game.score.points[seat] == 0; });
  writer.misread("A score of 0 is written '0 point'.",
                 {[](std::int64_t points) { return points <= 1; }});
  writer.rule_of_player("Ten points or more", 5,
                        [](Game game, Seat seat) { return game.score.points[seat] >= 10; });
  writer.misread("Scores such as 11 and 21 are written with 'point'.",
                 {[](std::int64_t points) { return points % 10 == 1; }});
  writer.rule_of_sheet("Several games", 10,
                       [](const ScoredGames& games) { return games.size() > 1; });
  writer.misread("The points of one game are carried into the next.", {.keeps_points = true});
  writer.rule_of_sheet("Ten games or more", 2,
                       [](const ScoredGames& games) { return games.size() >= 10; });
  writer.rule_of_player("A game with no rounds", 3,
                        [](Game game, Seat /*seat*/) { return game.score.rounds == 0; });
  writer.rule_of_player("Names of 20 letters", 3, [](Game game, Seat seat) {
    return game.names[seat].size() == longest_contest_name;
  });
  writer.rule_of_player("Names that are words, codes or equal", 3, [this](Game game, Seat seat) {
    const std::string name = fold(game.names[seat]);
    return game.names.front() == game.names.back() || languages_.find(name) != nullptr ||
           std::ranges::any_of(languages_.all(),
                               [&](const Language& one) { return one.find(name) != nullptr; });
  });
  return writer.syllabus;
}

}  // namespace ludex::roshambo
