#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <ranges>
#include <set>
#include <sstream>

#include "games/othello/minimax.h"
#include "games/othello/reference.h"
#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

using nlohmann::json;

std::string plain_name(int square) {
  return {static_cast<char>('a' + square % 8), static_cast<char>('1' + square / 8)};
}

/// The least of the position's eight images, after any pass.
std::string plain_key(PlainOthello game) {
  if (game.moves().empty() && !game.passed().moves().empty()) game = game.passed();
  std::set<std::string> images;
  for (int image = 0; image < 8; ++image) {
    const std::string before = game.cells;
    for (int square = 0; square < 64; ++square) {
      const int row = square / 8;
      game.cells[8 * (square % 8) + (image == 4 ? row : 7 - row)] = before[square];
    }
    images.insert(game.cells + game.mover);
  }
  return *images.begin();
}

/// Random games, with all their positions.
struct PlainArchive {
  struct Game {
    std::string moves;
    std::vector<PlainOthello> positions{PlainOthello::start('a')};
    std::vector<std::string> keys;
  };

  explicit PlainArchive(int count) {
    Rng rng(1, "archive");
    for (Game& game : games = std::vector<Game>(count)) {
      for (PlainOthello now = game.positions.front();;) {
        game.keys.push_back(plain_key(now));
        const int square = now.play_random(rng);
        if (square < 0) break;
        game.moves += plain_name(square);
        game.positions.push_back(now);
      }
      const auto index = &game - games.data();
      text += fmt::format("[Black \"{}\"]\n[White \"{}\"]\n[Date \"{}.01.01\"]\n{}\n\n",
                          index % 2 == 0 ? "Lévy Ann" : "Bob", index % 2 == 0 ? "Bob" : "Lévy Ann",
                          2000 + index % 10, game.moves);
    }
  }

  std::vector<Game> games;
  std::string text;
};

TEST(Explorer, CountsAsAPlainSearchOfEveryGameDoes) {
  const PlainArchive archive(150);
  const Shell shell;
  shell.write("games.pgn", archive.text);
  for (const std::size_t at : {0, 1, 2, 3, 4, 5, 7, 30, 59}) {
    const PlainArchive::Game& asked = archive.games[at];
    const json found = json::parse(
        shell.run("ludex explore games.pgn --json --moves ' " + asked.moves.substr(0, 2 * at) + "'")
            .out);
    const PlainOthello here =
        asked.positions[at].moves().empty() ? asked.positions[at].passed() : asked.positions[at];
    std::map<std::string, std::array<int, 3>>
        expected;  // losses, draws and wins, by the next position
    int games = 0;
    for (const PlainArchive::Game& game : archive.games) {
      if (game.keys.size() <= at + 1 || game.keys[at] != asked.keys[at]) continue;
      ++games;
      const int margin = game.positions.back().black_margin() * (here.mover == 'X' ? 1 : -1);
      ++expected[game.keys[at + 1]][std::clamp(margin, -1, 1) + 1];
    }
    std::map<std::string, std::array<int, 3>> given;
    for (const json& move : found["moves"]) {
      const std::string name = move["move"];
      given[plain_key(here.after(name[0] - 'a' + 8 * (name[1] - '1')))] = {
          move["losses"], move["draws"], move["wins"]};
    }
    EXPECT_EQ(found["games"], games) << at;
    EXPECT_EQ(given, expected) << at;
  }
}

TEST(Explorer, FiltersAndNamesTheOpening) {
  const Shell shell;
  shell.prepare("mkdir -p all/more; echo notes >all/README");
  shell.write("all/more/games.PGN", PlainArchive(40).text);
  const auto explored = [&](const std::string& flags) {
    return json::parse(shell.run("ludex explore all --json " + flags).out);
  };
  EXPECT_EQ(explored("--years 2002-2004")["games"], 12);
  EXPECT_EQ(explored("--years 2008-")["list"][0]["year"], 2009);
  EXPECT_EQ(explored("--moves c4e3f6e6f5c5")["opening"], "Tiger");
  EXPECT_EQ(explored("--moves 'F5 d6 C5 f4 E3 c6 D3 f6 E6 d7'")["opening"], "Rose");
  EXPECT_EQ(explored("")["opening"], nullptr);
  for (const char* wrong : {"--moves f5f5", "--player nobody", "--player ann --colour red",
                            "--colour black", "--years soon"})
    EXPECT_EQ(shell.run(std::string("ludex explore all ") + wrong).status, 2) << wrong;
}

TEST(Explorer, FindsAHabitAndTheMistakeInIt) {
  // White walks into the shortest wipe-out each time, in two ways round.
  const Shell shell;
  const std::string players = "[Black \"Bob\"]\n[White \"Lévy Ann\"]\n";
  shell.write("games.pgn", players + "e6f4e3f6g5d6e7f5c5\n\n" + players + "f5d6c5f6e7f4g5e6e3\n");
  const json found =
      json::parse(shell.run("ludex explore games.pgn --player 'ann levy' --json").out);
  ASSERT_EQ(found["repertoire"].size(), 1);
  const json& white = found["repertoire"][0];
  EXPECT_EQ(white["losses"], 2);
  EXPECT_EQ(white["lines"][0]["moves"], "e6f4e3f6g5d6e7f5c5");
  EXPECT_TRUE(std::ranges::any_of(white["mistakes"], [](const json& slip) {
    return slip["moves"] == "e6f4e3f6g5d6e7f5" && slip["loss"] > 40;
  }));
}

std::map<std::string, int> plain_scores(const std::string& position) {
  const PlainOthello game{position.substr(0, 64), position.back()};
  std::map<std::string, int> scores;
  for (const int square : game.moves())
    scores[plain_name(square)] = -alpha_beta(game.after(square).board());
  return scores;
}

void expect_sound_puzzle(const json& puzzle, bool is_mistake) {
  const std::map<std::string, int> scores = plain_scores(puzzle["position"]);
  const int best = std::ranges::max(scores | std::views::values);
  std::set<std::string> moves;
  std::set<std::string> keeping;
  for (const auto& [move, score] : scores) {
    if (score == best) moves.insert(move);
    if (std::clamp(score, -1, 1) == std::clamp(best, -1, 1)) keeping.insert(move);
  }
  EXPECT_EQ(puzzle["score"], best);
  EXPECT_EQ(puzzle["moves"].get<std::set<std::string>>(), moves);
  EXPECT_EQ(puzzle["keeping"].get<std::set<std::string>>(), keeping);
  EXPECT_TRUE(best >= 0 && keeping.size() <= 2 && 2 * keeping.size() <= scores.size());
  EXPECT_FALSE(is_mistake && keeping.contains(puzzle["played"]));
}

TEST(Puzzles, HaveTheAnswersOfAPlainSearch) {
  const Shell shell;
  shell.write("games.pgn", PlainArchive(100).text);
  for (const bool is_mistake : {false, true}) {
    std::istringstream lines(
        shell
            .run(std::string("ludex puzzles games.pgn --empties 8 --count 12 --json") +
                 (is_mistake ? " --player bob" : ""))
            .out);
    int count = 0;
    for (std::string line; std::getline(lines, line); ++count) {
      const json puzzle = json::parse(line);
      expect_sound_puzzle(puzzle, is_mistake);
      const std::string position = puzzle["position"];
      EXPECT_TRUE(is_mistake ? puzzle["game"]["players"][position.back() == 'X' ? 0 : 1] == "Bob"
                             : std::ranges::count(position, '-') == 8);
    }
    EXPECT_EQ(count, 12);
  }
}

TEST(Diagram, NumbersTheDiscsAndKeepsNamesAsText) {
  const Shell shell;
  shell.write("game.pgn", "[Black \"<A & B>\"]\ne6f4e3f6g5d6e7f5c5\n");
  shell.write("read.py", R"(
import sys, xml.etree.ElementTree as xml
parts = list(xml.parse(sys.stdin).getroot())
black = [part for part in parts if part.get('r') == '17' and part.get('fill') == '#111']
print(len(black), *[part.text for part in parts if part.text][16:])
)");
  const std::string count = " | python3 read.py";
  EXPECT_EQ(shell.run("ludex diagram game.pgn" + count).out,
            "7 1 2 3 4 5 6 7 8 9 <A & B> 64–0 White\n");
  EXPECT_EQ(shell.run("ludex diagram game.pgn --at 1" + count).out, "4 White to move\n");
  EXPECT_EQ(shell.run("ludex diagram game.pgn --at 10").status, 1);
  EXPECT_EQ(shell.run("ludex diagram game.pgn --number 2").status, 1);
}

}  // namespace
}  // namespace ludex::test
