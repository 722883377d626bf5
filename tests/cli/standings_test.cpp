#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

std::string game(const std::string& black, const std::string& white, const std::string& result,
                 const std::string& event = "Open") {
  return "[Event \"" + event + "\"]\n[Black \"" + black + "\"]\n[White \"" + white + "\"]\nf5 " +
         result + '\n';
}

/// Rank, name, games, wins, draws, losses, forfeits, points and tie-break.
std::string rows(const std::string& input, const std::string& flags = "") {
  return Shell().run("ludex standings --csv " + flags + " | tail -n +2 | cut -d, -f1-9", input).out;
}

TEST(StandingsCommand, OrdersByPointsThenDiscsWithSharedRanks) {
  EXPECT_EQ(rows(game("A", "B", "40-24") + game("C", "D", "50-14") + game("E", "F", "32-32")),
            "1,C,1,1,0,0,0,1,50\n2,A,1,1,0,0,0,1,40\n3,E,1,0,1,0,0,0.5,32\n3,F,1,0,1,0,0,0.5,32\n5,"
            "B,1,0,0,1,0,0,24\n6,D,1,0,0,1,0,0,14\n");
}

TEST(StandingsCommand, AFinishedGameCountsByItsReplay) {
  EXPECT_EQ(rows(game("A", "B", "d6c5f4e3f6g5e6e7 0-64")),
            "1,A,1,1,0,0,0,1,64\n2,B,1,0,0,1,0,0,0\n");
}

TEST(StandingsCommand, RanksAScoreSheetWithACrossTable) {
  const Finished run =
      Shell().run("ludex standings",
                  "en Ann\nen Bo\nRock Paper\n-\nen BO\nen ann\nRock Rock\n-\nen Cy\nen Cy\n.\n");
  EXPECT_THAT(run.out,
              AllOf(HasSubstr("   1  Bo        2     1      1       0     1.5          1  +95"),
                    HasSubstr("1  Bo                  .  1.5/2\n"),
                    HasSubstr("2 games counted. Left out: 1 with one name on both sides.\n")));
}

TEST(StandingsCommand, NamesAreNormalisedButAccentsKeptApart) {
  const std::string input =
      game("Zoë  Li", "Zoe Li", "40-24") + game("ZOE\u0308 LI", "zoe\u00a0li", "40-24");
  EXPECT_EQ(rows(input), "1,Zoë  Li,2,2,0,0,0,2,80\n2,Zoe Li,2,0,0,2,0,0,48\n");
  EXPECT_THAT(Shell().run("ludex standings", input).err, HasSubstr("differ only by accents"));
}

TEST(StandingsCommand, CountsWhatItLeavesOut) {
  EXPECT_EQ(
      Shell().run("ludex standings --json", game("A", "B", "*") + game("A", "???", "40-24")).out,
      R"({"players":[],"games":0,"left_out":{"no_result":1,"unknown_player":1,"same_name":0}})"
      "\n");
}

TEST(StandingsCommand, FiltersByEventAndSortsByElo) {
  const std::string club = game("A", "B", "40-24", "Club") + game("B", "C", "40-24", "Club") +
                           game("B", "C", "40-24", "Club");
  EXPECT_THAT(rows(club + game("X", "Y", "40-24"), "--event CLUB"),
              AllOf(StartsWith("1,B,"), Not(HasSubstr("X"))));
  EXPECT_THAT(rows(club, "--sort elo"), StartsWith("1,A,"));
}

TEST(StandingsCommand, ANameStaysTextInASpreadsheet) {
  EXPECT_THAT(Shell().run("ludex standings --csv", game("=1+1", "@a, \\\"b\\\"", "40-24")).out,
              AllOf(HasSubstr("\n1,'=1+1,"), HasSubstr("\n2,\"'@a, \"\"b\"\"\",")));
}

TEST(StandingsCommand, TakesAMirrorImageForTheSameGame) {
  const std::string table = "Black,White,Moves\nAda,Bo,e6f4e3f6g5d6e7f5c5\n";
  EXPECT_THAT(Shell().run("ludex standings", table + "Ada,Bo,d3c5d6c3b4e3d2c4f4\n").err,
              HasSubstr("counts 1 duplicate"));
}

TEST(StandingsCommand, TellsOfDuplicatesAndOfGamesWithErrors) {
  EXPECT_THAT(Shell().run("ludex standings examples/club.pgn examples/club.pgn").err,
              HasSubstr("counts 3 duplicates"));
  EXPECT_THAT(Shell().run("sed '0,/1\\. ../s//1. a1/' examples/club.pgn | ludex standings").out,
              HasSubstr("1 with an error"));
}

}  // namespace
}  // namespace ludex::test
