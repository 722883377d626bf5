#include <nlohmann/json.hpp>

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

/// Each swing is a move's loss, and after the turning point the loser is never level again.
void expect_coherent(const json& analysis, int winner) {
  const json& moves = analysis.at("moves");
  for (std::size_t at = 1; at < moves.size(); ++at)
    EXPECT_EQ(for_black(moves[at - 1], "value"), for_black(moves[at], "best_value")) << at;
  const std::size_t turn = analysis.at("turning_point").get<std::size_t>() - 1;
  EXPECT_NE(moves[turn].at("seat"), winner);
  EXPECT_GT(moves[turn].at("best_value"), -2.05);
  for (std::size_t at = turn; at < moves.size(); ++at)
    EXPECT_GT(for_black(moves[at], "value") * (winner == 1 ? 1 : -1), 0) << at;
  for (const json& move : moves)
    EXPECT_LE(move.at("loss"), moves[analysis.at("dearest_move").get<int>() - 1].at("loss"));
}

TEST(AnalyzeCommand, ValuesAgreeFromMoveToMove) {
  const Shell shell;
  shell.prepare(
      "ludex match othello --bot casual --bot club --games 6 --opening-moves 0 --db x.db");
  for (int number = 1; number <= 6; ++number) {
    shell.prepare("ludex convert x.db --to ggf | sed -n " + std::to_string(number) + "p >game");
    const json winner = json::parse(shell.run("ludex judge --json game").out).at("winner");
    expect_coherent(
        json::parse(shell.run("ludex analyze game --json --depth 4 --exact 10 --hash 4").out),
        winner);
  }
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

class MastersGame : public testing::Test {
 protected:
  void SetUp() override {
    if (archive_.empty()) GTEST_SKIP() << "the archives are not beside the checkout";
#ifndef NDEBUG
    GTEST_SKIP() << "the searches are too long for a sanitizer";
#endif
  }

  [[nodiscard]] json run(const std::string& command, int number) const {
    return json::parse(Shell()
                           .run("ludex convert --to ggf '" + archive_ + "' | sed -n " +
                                std::to_string(number) + "p | ludex " + command + " --json")
                           .out);
  }

 private:
  std::string archive_ = outside_data("wthor/WTH_2019.wtb");
};

TEST_F(MastersGame, TurnsBeforeItIsLost) {
  for (const int number : {1505, 1507, 1509, 1549, 1562}) {
    SCOPED_TRACE(number);
    expect_coherent(run("analyze", number), run("judge", number).at("winner"));
  }
}

TEST_F(MastersGame, IsSearchedDeeperBeforeAMoveIsBlamed) {
  EXPECT_EQ(run("analyze", 1543).at("turning_point"), 35);
}

}  // namespace
}  // namespace ludex::test
