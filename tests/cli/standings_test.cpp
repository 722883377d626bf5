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

TEST(StandingsCommand, AMirrorImageIsADuplicateOnlyInAnotherFile) {
  const std::string headings = "Black,White,Event,Moves\n";
  const std::string first = "Ada,Bo,Open,e6f4e3f6g5d6e7f5c5\n";
  const std::string mirrored = "Ada,Bo,Open 2021,d3c5d6c3b4e3d2c4f4\n";
  const Shell shell;
  EXPECT_THAT(shell.run("ludex standings", headings + first + mirrored).err,
              HasSubstr("counts 1 repeat"));
  shell.write("first", headings + first);
  EXPECT_THAT(shell.run("ludex standings first -", headings + mirrored).out,
              HasSubstr("1 game counted. Left out: 1 duplicate."));
}

TEST(StandingsCommand, CountsADuplicateOnce) {
  const Shell shell;
  const std::string once = shell.run("ludex standings --csv examples/club.pgn").out;
  shell.prepare(
      "cat examples/club.pgn examples/club.pgn >twice.pgn;"
      "ludex convert examples/club.pgn --to jsonl -o club.jsonl");
  for (const std::string files :
       {"twice.pgn", "examples/club.pgn examples/./club.pgn", "examples/club.pgn club.jsonl"}) {
    EXPECT_EQ(shell.run("ludex standings --csv " + files).out, once) << files;
    EXPECT_THAT(shell.run("ludex standings " + files).out,
                HasSubstr("3 games counted. Left out: 3 duplicates."));
  }
}

TEST(StandingsCommand, TwoArchivesMayNameOneEventDifferently) {
  const std::string play = "d6c5f4e3f6g5e6e7 64-0";
  const Shell shell;
  shell.write("one", "[Date \"2021\"]\n" + game("A", "B", play, "Dutch games"));
  shell.write("two", "[Date \"2021.??.??\"]\n" + game("A", "B", play, "Delft Open"));
  shell.write("later", "[Date \"2022\"]\n" + game("A", "B", play, "Delft Open"));
  EXPECT_THAT(shell.run("ludex standings one two later").out,
              HasSubstr("2 games counted. Left out: 1 duplicate."));
}

TEST(StandingsCommand, TheSamePlayOnAnotherOccasionIsAnotherGame) {
  const std::string play = "d6c5f4e3f6g5e6e7 64-0";
  EXPECT_THAT(rows(game("A", "B", play, "Paris") + game("A", "B", play, "Rome")),
              StartsWith("1,A,2,"));
  const auto in_round = [](const std::string& round) {
    return "[Round \"" + round + "\"]\n" + game("A", "B", "40-24");
  };
  EXPECT_THAT(rows(in_round("1") + in_round("2") + in_round("2")), StartsWith("1,A,2,"));
}

TEST(StandingsCommand, AnUnevenTournamentIsRankedByEloAsItsMatchIs) {
  // The first bot has four times the games of the others, and so more points than its better.
  const Shell shell;
  const Finished match = shell.run(
      "ludex match othello --bot a=greedy --bot b=random --bot c=best:depth=3 --bot d=random "
      "--bot e=random --gauntlet --games 10 --seed 1 --db x.db");
  const std::string table = shell.run("ludex standings x.db").out;
  EXPECT_THAT(match.out, StartsWith(table));
  EXPECT_THAT(table, AllOf(HasSubstr("\n   1  c "), HasSubstr("The order is by Elo")));
  EXPECT_THAT(shell.run("ludex standings x.db --sort points").out, HasSubstr("\n   1  a "));
}

TEST(StandingsCommand, DoesNotAddDiscsToRounds) {
  const Shell shell;
  shell.write("discs", game("A", "B", "40-24"));
  shell.write("rounds", "en C\nen D\nPaper Rock\n.\n");
  EXPECT_EQ(shell.run("ludex standings discs rounds --csv | tail -n +2 | cut -d, -f1,2,9").out,
            "1,A,0\n1,C,0\n3,B,0\n3,D,0\n");
}

TEST(StandingsCommand, TellsOfGamesWithErrors) {
  EXPECT_THAT(Shell().run("ludex standings", "(;GM[Othello]PB[A]PW[B]RE[+2]B[F5];)\njunk\n").out,
              HasSubstr("1 game counted. Left out: 1 with an error."));
  EXPECT_THAT(Shell().run("sed '0,/1\\. ../s//1. a1/' examples/club.pgn | ludex standings").out,
              HasSubstr("1 with an error"));
}

}  // namespace
}  // namespace ludex::test
