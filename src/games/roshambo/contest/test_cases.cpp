#include "games/roshambo/contest/contest.h"

#include <fmt/format.h>

namespace ludex::roshambo {
namespace {

std::string text_of(const Sheet& sheet) {
  std::string text;
  for (const GameLines& game : sheet)
    text += fmt::format("{}\n{}\n", fmt::join(game, "\n"), &game == &sheet.back() ? '.' : '-');
  return text;
}

std::vector<Word> contest_words(const Language& language) {
  std::vector<Word> words = language.words;
  std::erase_if(words, [](const Word& word) { return !word.official; });
  return words;
}

std::string random_name(Rng& rng, std::size_t length) {
  std::string name;
  while (name.size() < length) {
    const char first_letter = rng.below(4) == 0 ? 'A' : 'a';
    name += static_cast<char>(first_letter + rng.below(26));
  }
  return name;
}

/// Writes one game, choosing among synonyms at random.
class GameWriter {
 public:
  GameWriter(Rng& rng, PerSeat<const Language*> languages,
             const PerSeat<std::string>& names = {"Ann", "Bob"})
      : rng_(rng) {
    for (const Seat seat : seats) {
      lines_.push_back(languages[seat]->codes.front() + ' ' + names[seat]);
      words_[seat] = contest_words(*languages[seat]);
    }
  }

  GameWriter& round(Round round) {
    const PerSeat<std::string> words{word_for(first_seat, round[first_seat]),
                                     word_for(second_seat, round[second_seat])};
    lines_.push_back(words[first_seat] + ' ' + words[second_seat]);
    return *this;
  }

  /// Rounds in a random order that give this score.
  GameWriter& score(int first, int second, int ties = 0) {
    for (std::array left{ties, first, second}; left != std::array{0, 0, 0};) {
      // Each throw beats the next, so the distance between them says who wins.
      const std::uint32_t distance = rng_.below(3);
      if (left[distance] == 0) continue;
      --left[distance];
      const Throw shape = rng_.pick(throws);
      round({shape, throws[(shape + distance) % 3]});
    }
    return *this;
  }

  GameWriter& every_pair_of_words() {
    for (const Word& first : words_[first_seat]) {
      for (const Word& second : words_[second_seat]) {
        if (lines_.size() < 2 + most_contest_rounds)
          lines_.push_back(first.spelling + ' ' + second.spelling);
      }
    }
    return *this;
  }

  [[nodiscard]] const GameLines& lines() const { return lines_; }

 private:
  std::string word_for(Seat seat, Throw shape) {
    while (true) {
      if (const Word& word = rng_.pick(words_[seat]); word.meaning == shape) return word.spelling;
    }
  }

  Rng& rng_;
  PerSeat<std::vector<Word>> words_;
  GameLines lines_;
};

PerSeat<const Language*> any_two(const Languages& languages, Rng& rng) {
  return {&rng.pick(languages.all()), &rng.pick(languages.all())};
}

/// A sheet of games with the same two names, each given as the two players' points and the ties.
struct ScoredCase {
  const char* name;
  const char* description;
  std::vector<std::array<int, 3>> games;
  PerSeat<std::string> players{"Ann", "Bob"};
};

std::vector<ScoredCase> scored_cases() {
  return {
      {"one-point", "One point against none: 'point' and 'points'", {{1, 0, 0}}},
      {"one-point-second", "The second player wins the only round", {{0, 1, 0}}},
      {"one-point-each", "A tied game at one point each", {{1, 1, 0}}},
      {"only-ties", "Every round is a tie, so both have zero points", {{0, 0, 3}}},
      {"no-rounds", "A game with no rounds", {{0, 0, 0}}},
      {"two-games", "The second game starts from zero", {{2, 1, 0}, {0, 2, 1}}},
      {"empty-game-between",
       "A game with no rounds between two others",
       {{1, 0, 0}, {0, 0, 0}, {0, 1, 0}}},
      {"ten-against-nine",
       "Ten points beat nine, though '10' sorts before '9'",
       {{10, 9, 0}, {9, 10, 0}}},
      {"eleven-points", "11 and 21 end in 1 but are 'points'", {{11, 21, 0}, {21, 11, 0}}},
      {"hundred-rounds",
       "The most rounds: one-sided, level and decided by one",
       {{100, 0, 0}, {0, 100, 0}, {50, 50, 0}, {49, 50, 1}}},
      {"many-games", "Game numbers of two and three digits",
       std::vector<std::array<int, 3>>(101, {1, 0, 0})},
      {"names-are-words",
       "The players are named like throws",
       {{2, 1, 1}, {1, 2, 0}},
       {"Rock", "Papir"}},
      {"names-are-codes",
       "The players are named like language codes",
       {{2, 1, 1}, {1, 2, 0}},
       {"en", "cs"}},
      {"same-name",
       "Both players have one name",
       {{2, 1, 0}, {1, 1, 0}, {0, 1, 0}},
       {"Kim", "Kim"}},
      {"name-lengths",
       "Names of one letter and of twenty",
       {{0, 1, 0}, {1, 0, 0}},
       {"x", "AbcdefghijKlmnopqrsT"}},
      {"longest-names",
       "Twenty letters that differ only in the last",
       {{0, 1, 0}, {1, 0, 0}},
       {"aaaaaaaaaaaaaaaaaaaB", "aaaaaaaaaaaaaaaaaaaC"}},
  };
}

}  // namespace

Sheet sheet_of(std::string_view text) {
  Sheet sheet(1);
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;
       text.remove_prefix(end + 1)) {
    const std::string_view line = text.substr(0, end);
    if (line == "-") {
      sheet.emplace_back();
    } else if (line != ".") {
      sheet.back().emplace_back(line);
    }
  }
  return sheet;
}

Problem RoshamboContest::problem() const {
  return {.title = "Roshambo in Nine Languages",
          .source = "After CERC 2007",
          .statement =
#include "data/problems/roshambo/statement.txt.inc"
              ,
          .samples = {"cs Pepik\nen Johnny\nNuzky Scissors\nPapir Rock\nPapir Scissors\n-\nde "
                      "Gertruda\ncs Lenka\nStein Papir\nSchere Kamen\n.\n"},
          .solution =
#include "data/problems/roshambo/solution.py.inc"
              , .validator =
#include "data/problems/roshambo/validate.py.inc"
  };
}

std::vector<EdgeCase> RoshamboContest::edge_cases() const {
  std::vector<EdgeCase> cases;
  for (const ScoredCase& scored : scored_cases()) {
    cases.push_back({scored.name, scored.description, [this, scored](Rng& rng) {
                       Sheet sheet;
                       for (const auto& [first, second, ties] : scored.games) {
                         sheet.push_back(GameWriter(rng, any_two(languages_, rng), scored.players)
                                             .score(first, second, ties)
                                             .lines());
                       }
                       return text_of(sheet);
                     }});
  }
  close_group(cases, "scores");
  for (const Language& language : languages_.all()) {
    // Against a single throw, a misread word cannot be cancelled out by another round.
    cases.push_back(
        {"words-" + file_name_part(language.codes.front()),
         fmt::format("Each {} word alone, in each seat, against each throw", language.name),
         [this, &language](Rng& rng) {
           Sheet sheet;
           const Language& other = rng.pick(languages_.all());
           for (const auto& pairing :
                {PerSeat<const Language*>{&language, &other}, {&other, &language}}) {
             const GameLines all = GameWriter(rng, pairing).every_pair_of_words().lines();
             for (std::size_t round = 2; round < all.size(); ++round)
               sheet.push_back({all[0], all[1], all[round]});
           }
           return text_of(sheet);
         }});
  }
  cases.push_back(
      {"all-pairings", "Each built-in language against each, with every pair of words",
       [this](Rng& rng) {
         Sheet sheet;
         for (const Language& first : languages_.all()) {
           for (const Language& second : languages_.all()) {
             if (first.built_in && second.built_in)
               sheet.push_back(GameWriter(rng, {&first, &second}).every_pair_of_words().lines());
           }
         }
         return text_of(sheet);
       }});
  close_group(cases, "words");
  return cases;
}

std::string RoshamboContest::random_input(Rng& rng, int percent) const {
  constexpr std::size_t most_games = 20;
  const auto up_to = [&](std::size_t limit) { return rng.below(limit * percent / 100 + 1); };
  Sheet sheet(1 + up_to(most_games - 1));
  for (GameLines& lines : sheet) {
    const PerSeat<std::string> names{random_name(rng, 1 + up_to(longest_contest_name - 1)),
                                     random_name(rng, 1 + up_to(longest_contest_name - 1))};
    GameWriter game(rng, any_two(languages_, rng), names);
    for (std::size_t left = up_to(most_contest_rounds); left > 0; --left)
      game.round({rng.pick(throws), rng.pick(throws)});
    lines = game.lines();
  }
  return text_of(sheet);
}

std::vector<Parts> RoshamboContest::parts(std::string_view input) const {
  const Sheet sheet = sheet_of(input);
  std::size_t rounds = 0;
  for (const GameLines& game : sheet) rounds += game.size() - 2;
  const auto with_games = [sheet](const std::vector<bool>& kept) {
    Sheet smaller;
    for (std::size_t game = 0; game < sheet.size(); ++game) {
      if (kept[game]) smaller.push_back(sheet[game]);
    }
    return text_of(smaller);
  };
  const auto with_rounds = [sheet](const std::vector<bool>& kept) {
    Sheet smaller;
    std::size_t round = 0;
    for (const GameLines& game : sheet) {
      smaller.push_back({game[0], game[1]});
      for (std::size_t line = 2; line < game.size(); ++line) {
        if (kept[round++]) smaller.back().push_back(game[line]);
      }
    }
    return text_of(smaller);
  };
  return {{sheet.size(), with_games}, {rounds, with_rounds}};
}

}  // namespace ludex::roshambo
