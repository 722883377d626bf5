#include <nlohmann/json.hpp>
#include <sstream>

#include "games/othello/minimax.h"
#include "games/othello/rules/play.h"
#include "games/othello/study/analysis.h"
#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

using nlohmann::json;

double for_black(const json& move, const char* key) {
  return move.at(key).get<double>() * (move.at("seat") == 1 ? 1 : -1);
}

TEST(AnalyzeCommand, ExactLossesAddUpToTheResult) {
  const Shell shell;
  shell.prepare(
      "ludex match othello --bot random --bot greedy --games 2 --db x.db && ludex convert x.db "
      "--to ggf | head -1 >game");
  const json verdict = json::parse(shell.run("ludex judge --json game").out);
  const json analysis =
      json::parse(shell.run("ludex analyze game --json --depth 3 --exact 12 --hash 4").out);
  const json& moves = analysis.at("moves");
  ASSERT_EQ(moves.size(), 60);
  EXPECT_EQ(moves[47].at("exact"), false);
  double margin = for_black(moves[48], "best_value");
  for (std::size_t at = 48; at < 60; ++at) {
    EXPECT_EQ(moves[at].at("exact"), true);
    margin -= for_black(moves[at], "loss");
  }
  EXPECT_EQ(margin, verdict["score"][0].get<int>() - verdict["score"][1].get<int>());
}

TEST(AnalyzeCommand, BlamesTheLoserOfTheShortestGame) {
  // Black wipes White out in nine moves.
  const Finished run = Shell().run("ludex analyze --depth 6 --hash 4", "e6f4e3f6g5d6e7f5c5");
  EXPECT_THAT(run.out, testing::ContainsRegex("The turning point is move [2468]: White played"));
}

/// Each move starts from the value that the last one left, and after the turning point the loser
/// is never level again. False if it has none.
bool expect_coherent(const json& analysis, int winner) {
  const json& moves = analysis.at("moves");
  for (std::size_t at = 1; at < moves.size(); ++at)
    EXPECT_EQ(for_black(moves[at - 1], "value"), for_black(moves[at], "best_value")) << at;
  if (analysis.at("turning_point") == nullptr) return false;
  const std::size_t turn = analysis.at("turning_point").get<std::size_t>() - 1;
  EXPECT_NE(moves[turn].at("seat"), winner);
  EXPECT_GT(moves[turn].at("loss"), 0);
  EXPECT_GT(moves[turn].at("best_value"), -6.05);
  for (std::size_t at = turn; at < moves.size(); ++at)
    EXPECT_GT(for_black(moves[at], "value") * (winner == 1 ? 1 : -1), 0) << at;
  for (const json& move : moves)
    EXPECT_LE(move.at("loss"), moves[analysis.at("dearest_move").get<int>() - 1].at("loss"));
  return true;
}

TEST(AnalyzeCommand, ValuesAgreeFromMoveToMove) {
  const Shell shell;
  shell.prepare(
      "ludex match othello --bot casual --bot club --games 6 --seed 1 --opening-moves 0 --db x.db");
  int turned = 0;
  for (int number = 1; number <= 6; ++number) {
    shell.prepare("ludex convert x.db --to ggf | sed -n " + std::to_string(number) + "p >game");
    const json winner = json::parse(shell.run("ludex judge --json game").out).at("winner");
    const json analysis =
        json::parse(shell.run("ludex analyze game --json --depth 4 --exact 10 --hash 4").out);
    if (expect_coherent(analysis, winner)) ++turned;
  }
  EXPECT_GE(turned, 2);
}

TEST(AnalyzeCommand, ChargesNobodyForAnImposedOpening) {
  const Shell shell;
  shell.prepare(
      "ludex match othello --bot random --bot greedy --games 2 --opening-moves 5 --db x.db; "
      "ludex convert x.db --to jsonl | head -1 >match");
  shell.write("plain", "e6f4e3f6g5d6e7f5c5");
  shell.write("xot", "[Variant \"xot\"]\ne6f4e3f6g5d6e7f5c5");
  for (const auto& [input, imposed] :
       {std::pair{"match", 5}, {"xot", 8}, {"plain --imposed 3", 3}, {"plain", 0}}) {
    const json analysis = json::parse(
        shell.run(std::string("ludex analyze --json --depth 2 --exact 4 ") + input).out);
    for (const json& move : analysis.at("moves")) {
      EXPECT_EQ(move.at("imposed"), move.at("number") <= imposed) << input;
      EXPECT_TRUE(move.at("imposed") == false || move.at("loss") == 0) << input;
    }
  }
}

TEST(AnalyzeCommand, NoFirstMoveIsBetterThanItsMirrorImages) {
  for (const char* opening : {"f5d6", "e6f4", "d3c5", "c4e3"}) {
    const json analysis = json::parse(Shell().run("ludex analyze --json --hash 4", opening).out);
    const json& first = analysis.at("moves").at(0);
    EXPECT_EQ(first.at("best"), first.at("move"));
    EXPECT_EQ(first.at("best_value"), first.at("value"));
    EXPECT_EQ(analysis.at("discs_lost"), json::parse("[0, 0]"));
  }
}

TEST(AnalyzeCommand, ADifferenceWithinTheErrorIsNoLoss) {
  // The Rose, a main line for both sides, and then a move next to an empty corner.
  const json moves = json::parse(Shell()
                                     .run("ludex analyze --json --threads 1 --hash 4 --depth 8",
                                          "f5d6c5f4e3c6d3f6e6d7g7")
                                     .out)
                         .at("moves");
  for (std::size_t at = 0; at < 10; ++at) {
    EXPECT_EQ(moves.at(at).at("loss"), 0) << at;
    EXPECT_EQ(moves.at(at).at("best"), moves.at(at).at("move")) << at;
  }
  EXPECT_GT(moves.at(10).at("loss"), 6);
}

TEST(AnalyzeCommand, GivesAGameTheSameValuesAfterOtherGames) {
  const Shell shell;
  shell.prepare("ludex match othello --bot casual --bot club --games 4 --seed 1 --db x.db");
  const std::string games = "ludex convert x.db --to ggf | ";
  const std::string analyze = "ludex analyze --json --threads 1 --hash 1 --depth 5 --exact 6";
  EXPECT_EQ(json::parse(shell.run(games + analyze + " | tail -1").out).at("moves"),
            json::parse(shell.run(games + "tail -1 | " + analyze).out).at("moves"));
}

TEST(AnalyzeCommand, ALateTurningPointIsProved) {
  const Shell shell;
  shell.prepare("ludex match othello --bot expert --bot expert --games 40 --seed 1 --db x.db");
  std::istringstream lines(
      shell.run("ludex analyze x.db --json --threads 1 --hash 1 --depth 2 --exact 6").out);
  int within_reach = 0;
  for (std::string line; std::getline(lines, line);) {
    const json analysis = json::parse(line);
    if (analysis.at("turning_point") == nullptr) continue;
    const int done = analysis.at("turning_point").get<int>() - 1;
    if (60 - done > 6 + 8) continue;
    ++within_reach;
    othello::Position position = othello::standard_start;
    const auto after = [&](const json& name) {
      return position.after(
          othello::OthelloRules::parse_move(position, name.get<std::string>()).value());
    };
    for (int at = 0; at < done; ++at)
      position = after(analysis["moves"][at]["move"]).after_forced_pass();
    const json& move = analysis["moves"][done];
    EXPECT_EQ(move.at("exact"), true);
    EXPECT_EQ(move.at("best_value"), -alpha_beta(after(move["best"]).board));
    // The better move saves the game, or else keeps it close where this one does not.
    EXPECT_LE(move.at("value"), 0);
    EXPECT_TRUE(move.at("best_value") >= 0 ||
                (move.at("best_value") >= -6 && move.at("value") < -6 && move.at("loss") > 4));
  }
  EXPECT_GE(within_reach, 3);
}

/// The number of the turning point, or 0, in a level game that has these values for Black after
/// each move. They are exact from move `exact_from` on, and otherwise good to 2.5 discs.
std::size_t turn_in(std::initializer_list<int> values, std::optional<Seat> winner,
                    std::size_t exact_from = 99) {
  std::vector<othello::JudgedMove> moves;
  int before = 0;
  for (const int after : values) {
    const Seat mover = seats[moves.size() % 2];
    const auto worth = [&](int value) {
      return othello::Assessment{(mover == othello::black ? value : -value) * othello::one_disc,
                                 othello::pass, 20, moves.size() + 1 >= exact_from};
    };
    moves.push_back({mover, worth(after), worth(std::exchange(before, after))});
  }
  const std::optional<std::size_t> turn = find_turning_point(moves, winner);
  return turn ? *turn + 1 : 0;
}

TEST(TurningPoint, IsNoSmallSlipThatALargerLossFollows) {
  EXPECT_EQ(turn_in({-3, -3, -3, -3, -20, -20}, othello::white), 5);
  EXPECT_EQ(turn_in({0, 3, 3, 3, 3, 20}, othello::black), 6);
  // The game was no longer close by then, so neither move is named.
  EXPECT_EQ(turn_in({-3, -3, -5, -5, -7, -7, -20, -20}, othello::white), 0);
  EXPECT_EQ(turn_in({-3, -3, -5, -5, -7, -7}, othello::white), 1);
}

TEST(TurningPoint, IsTheLastMoveThatGaveTheGameAway) {
  EXPECT_EQ(turn_in({-10, -10, -40, -40}, othello::white), 1);
  EXPECT_EQ(turn_in({-30, 4, -8, -8}, othello::white), 3);
  EXPECT_EQ(turn_in({0, 8, 8, 8, 0, 0}, std::nullopt), 5);
  // Two discs are enough if they are proved.
  EXPECT_EQ(turn_in({0, 0, -2, -2, -20, -20}, othello::white, 3), 3);
}

TEST(TurningPoint, IsNoneInAGameOfSmallStepsOrOneThatTheClockDecided) {
  EXPECT_EQ(turn_in({-2, -2, -4, -4, -6, -6, -8, -8}, othello::white), 0);
  EXPECT_EQ(turn_in({-2, -2, -4, -4, -6, -6, -11, -11}, othello::white), 0);
  EXPECT_EQ(turn_in({-3, -3, -20, -20}, othello::black), 0);
}

TEST(Repertoire, AMoveThatADeeperSearchPlaysIsNoMistake) {
#ifndef NDEBUG
  GTEST_SKIP() << "the searches are too long for a sanitizer";
#endif
  const Shell shell;
  shell.write("games.pgn",
              "[White \"Ann\"]\nf5d6c3d3c4f4f6f3e6e7d7g6f8f7g5g4h3g3\n\n[White \"Ann\"]\nf5f4\n");
  const json found = json::parse(shell.run("ludex explore games.pgn --player ann --json").out);
  const json& mistakes = found.at("repertoire").at(0).at("mistakes");
  ASSERT_EQ(mistakes.size(), 1);
  EXPECT_EQ(mistakes[0].at("moves"), "f5f4");
}

TEST(Repertoire, BlamesNobodyForAnImposedMove) {
  const auto mistakes = [](const std::string& tag) {
    const std::string found =
        Shell().run("ludex explore --player ann --json", tag + "[White \"Ann\"]\nf5f4\n").out;
    return json::parse(found).at("repertoire").at(0).at("mistakes").size();
  };
  EXPECT_EQ(mistakes("[ImposedMoves \"2\"]\n"), 0);
#ifdef NDEBUG  // The searches are too long for a sanitizer.
  EXPECT_EQ(mistakes(""), 1);
#endif
}

}  // namespace
}  // namespace ludex::test
