#include "support/judging.h"
#include "support/shell.h"
#include "text/fields.h"

namespace ludex::test {
namespace {

const std::string heading = "round,player1,player2,score1,score2\n";
const std::string two_rounds = heading +
                               "1,Ada,Boris,40,24\n1,Carla,Dmitri,32,32\n1,Eve,BYE,,\n"
                               "2,Eve,Ada,30,34\n2,Boris,Carla,10,54\n2,BYE,Dmitri,,\n";

/// Each name with its points and tie-break.
std::string points_of(const std::string& sheet, const std::string& flags = "") {
  return Shell()
      .run("ludex standings --csv " + flags + " | tail -n +2 | cut -d, -f2,8,9 | xargs", sheet)
      .out;
}

TEST(ResultsSheet, IsReadHoweverItIsSaved) {
  const std::string expected = "Ada,2,74 Carla,1.5,86 Dmitri,1.5,72 Eve,1,70 Boris,0,34\n";
  EXPECT_EQ(points_of(two_rounds), expected);
  EXPECT_EQ(
      points_of("\xef\xbb\xbfOur club;;\r\nBoard;Round;Player 1;Score 1;Score 2;Player 2\r\n"
                "1;1;\"Ada\";40.0;24;Boris\r\n2;;Carla ;32;32;Dmitri\r\n3;;Eve;;;bye\r\n;;;;;\r\n"
                "1;2;Eve;30;34;ADA\r\n2;;Boris;10;54;Carla\r\n3;;Dmitri;;;Bye"),
      expected);
  EXPECT_EQ(points_of("Round 1\nAda 40-24 Boris\nCarla 32 – 32 Dmitri\nEve BYE\n\nRound 2:\n"
                      "Eve\u00a030-34 Ada\nBoris 10-54 Carla\nDmitri bye\n"),
            expected);
}

TEST(ResultsSheet, NamesEachFaultWithItsRow) {
  const Finished run =
      Shell().run("ludex standings", two_rounds +
                                         "3,Ada,Carla,40,34\n3,Borsi,Eve,33,31\n3,Dmitri,Eve,20,"
                                         "44\n4,Ada,Eve,x,3\n#N/A,A,B,1,2\n");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err,
              AllOf(HasSubstr(":8: error: 40-34 is impossible"),
                    HasSubstr(":9: warning: 'Borsi' comes only once; did you mean 'Boris'?"),
                    HasSubstr(":10: error: 'Eve' already plays in round 3, on line 9"),
                    HasSubstr(":11: error: a score is a whole number")));
  EXPECT_THAT(run.out, HasSubstr("5 games counted. Left out: 4 with an error."));
}

TEST(ResultsSheet, TheDirectorChoosesBetweenSheetAndTranscript) {
  const std::string sheet =
      "round,player1,player2,score1,score2,transcript\n1,A,B,24,40,d6c5f4e3f6g5e6e7\n";
  const std::string wiped_out = replace_all(sheet, "d6c5", "f5d6c5");
  const Finished undecided = Shell().run("ludex standings", wiped_out);
  EXPECT_EQ(undecided.status, 1);
  EXPECT_THAT(undecided.err,
              HasSubstr(":2: error: the sheet has 24-40, but the transcript gives 64-0"));
  EXPECT_EQ(undecided.out, "0 games counted. Left out: 1 with an error.\n");
  EXPECT_EQ(points_of(wiped_out, "--trust sheet"), "B,1,40 A,0,24\n");
  EXPECT_EQ(points_of(wiped_out, "--trust transcripts"), "A,1,64 B,0,0\n");
  EXPECT_THAT(Shell().run("ludex standings", sheet).err,
              HasSubstr(":2: warning: the transcript is not used"));

  const Shell shell;
  shell.write("sheet", "B 1-2 A\n");
  EXPECT_THAT(shell.run("ludex standings sheet -", "en A\nen B\nRock Paper\n.\n").err,
              HasSubstr("sheet:1: error: the sheet has 1-2, but the transcript gives 1-0"));

  shell.write("sheet", wiped_out);
  shell.write("players", "A\nB\nC\nD\n");
  EXPECT_EQ(shell.run("ludex pair sheet --players players").out, "");
  EXPECT_THAT(shell.run("ludex pair sheet --players players --trust sheet").out,
              StartsWith("Round 2"));
}

TEST(ResultsSheet, RecordsOfTwoMeetingsMayComeInEitherOrder) {
  const Shell shell;
  shell.write("sheet", "A 1-0 B\nA 0-1 B\n");
  const Finished run = shell.run("ludex standings sheet -",
                                 "en A\nen B\nRock Paper\n-\nen A\nen B\nPaper Rock\n.\n");
  EXPECT_EQ(run.err, "");
  EXPECT_THAT(run.out, HasSubstr("2 games counted."));
}

TEST(ResultsSheet, OthelloHasItsByesAndEmptySquares) {
  EXPECT_EQ(points_of("Ada 40-24 Bip\n"), "Ada,1,40\n");
  EXPECT_EQ(points_of("Ada 40-24 Bip\nCy BYE\nDi 20-40 Ben\n"),
            "Ben,1,44 Ada,1,40 Cy,1,40 Di,0,20\n");
  EXPECT_EQ(points_of("Ada 40-20 Ben\nCy 30-30 Di\nBip 31-33 Eve\n", "--game othello"),
            "Ada,1,44 Eve,1,33 Cy,0.5,32 Di,0.5,32 Ben,0,20\n");
  EXPECT_EQ(points_of("Ada 40-20 Ben\nCy BYE\n", "--game roshambo"), "Ada,1,40 Cy,1,0 Ben,0,20\n");
  // The 13 discs on the board and the official 64 are one result.
  EXPECT_EQ(points_of("round,player1,player2,score1,score2,moves\n1,A,B,13,0,f5d6c5f4e3f6g5e6e7\n"),
            "A,1,64 B,0,0\n");
}

TEST(ResultsSheet, ANameMayBeginWithAHash) {
  EXPECT_EQ(points_of("# Club night\n#notes\nRound 1\n#1 Fan 40-24 Ada\n"),
            "#1 Fan,1,40 Ada,0,24\n");
  EXPECT_EQ(points_of("#,Round,Player 1,Player 2,Score 1,Score 2\n1,1,#Al,Bo,40,24\n"),
            "#Al,1,40 Bo,0,24\n");
  EXPECT_THAT(Shell().run("ludex standings", "Cy 40-24 Di\n#Al 40-24 Bo\n").err,
              HasSubstr(":2: error: put a space after '#' for a comment"));
}

TEST(ResultsSheet, AMisspeltNameLeavesNoTable) {
  const Shell shell;
  shell.write("players", "Ada\nBoris\nKarla\nDmitri\nEve\n");
  const Finished run = shell.run("ludex standings --players players", two_rounds);
  EXPECT_EQ(run.status, 1);
  EXPECT_EQ(run.out, "");
}

TEST(ResultsSheet, ConvertsWithItsNamesAndScores) {
  const Shell shell;
  shell.write(
      "sheet",
      "round,player1,player2,score1,score2,transcript\n1,Cy,BYE,,,\n1,Ada,Ben,40,24,f5d6\n");
  for (const std::string format : {"pgn", "wthor"}) {
    EXPECT_EQ(shell
                  .run("ludex convert sheet --to " + format + " -o g." + format +
                       " && ludex judge g." + format)
                  .out,
              "Game #1: Ada vs Ben, 3-3, unfinished, recorded as 40-24\n");
  }
}

const std::string three_rounds =
    "Round 1\nAda 40-24 Ben\nCy 34-30 Di\nEve 20-44 Flo\nRound 2\nAda 36-28 Cy\nBen 30-34 Flo\n"
    "Round 3\nFlo 10-54 Ada\nCy 33-31 Ben\nDi 20-44 Eve\n";

TEST(Brightwell, AMissedRoundCountsAsAByeDoes) {
  // Eve: 20 + 6 * 2 against Flo, 44 + 6 * 0 against Di, and 32 + 6 * 1 for round 2.
  EXPECT_THAT(points_of(three_rounds, "--tie-break brightwell"),
              AllOf(HasSubstr("Eve,1,114 "), HasSubstr("Di,0,100\n")));
  // A round that is only drawn has not been missed, nor has a game that is still going on.
  const std::string one_round = heading + "1,A,B,40,24\n1,C,D,40,24\n";
  EXPECT_EQ(points_of(one_round + "2,A,C,,\n", "--tie-break brightwell"),
            "A,1,40 C,1,40 B,0,30 D,0,30\n");
  EXPECT_THAT(points_of(one_round + "2,A,C,,\n2,B,D,40,24\n", "--tie-break brightwell"),
              HasSubstr("A,1,46 C,1,40 "));
}

TEST(Brightwell, OnlyTheListWithdrawsAPlayer) {
  // Ada: 40 + 6 * 0, 36 + 6 * 2, 54 + 6 * 3 and 20 + 6 * 3.
  const std::string sheet = three_rounds + "Round 4\nAda 20-44 Flo\n";
  EXPECT_THAT(points_of(sheet, "--tie-break brightwell"), HasSubstr("Ada,3,198 "));
  // Her 40 against Ben becomes 32 + 6 * 3.
  for (const char* ben : {"Ben (withdrawn)\n", ""}) {
    const Shell shell;
    shell.write("players", std::string("Ada\nCy\nDi\nEve\nFlo\n") + ben);
    EXPECT_THAT(
        shell.run("ludex standings --tie-break brightwell --players players --csv", sheet).out,
        HasSubstr("Ada,4,3,0,1,0,3,208,"));
  }
}

TEST(Brightwell, HasTwoDecimalsAndSaysItsConstant) {
  const std::string flags = "--tie-break brightwell --constant 9.142857";
  EXPECT_THAT(points_of(two_rounds, flags), StartsWith("Ada,2,83.14 Carla,1.5,99.71 "));
  EXPECT_THAT(Shell().run("ludex standings " + flags, two_rounds).out,
              AllOf(HasSubstr(" 83.14 "), HasSubstr("Brightwell's constant is 9.14286.")));
  EXPECT_EQ(points_of(two_rounds, "--tie-break brightwell --constant 0"), points_of(two_rounds));
}

TEST(Brightwell, CountsOpponentsAndByes) {
  // Dmitri: 32 + 6 * 1.5 against Carla, and the same for his bye.
  EXPECT_EQ(points_of(two_rounds, "--tie-break brightwell"),
            "Ada,2,80 Carla,1.5,95 Dmitri,1.5,82 Eve,1,80 Boris,0,55\n");
}

TEST(PairCommand, DrawsFromTheSheetAndTheList) {
  const Shell shell;
  shell.write("sheet.csv", two_rounds);
  shell.write("players", "Ada\nBoris (withdrawn)\nCarla\nDmitri\nEve\n");
  const std::string pair = "ludex pair sheet.csv --players players ";
  EXPECT_THAT(shell.run(pair + "--json").out,
              testing::MatchesRegex(R"(\{"round":3,"pairs":\[.*"Ada".*\],"bye":null\}.)"));
  const Finished unplayed = shell.run(pair + "--csv >> sheet.csv;" + pair);
  EXPECT_THAT(unplayed.err, HasSubstr("sheet.csv:8: error: this game has no result yet"));

  shell.write("sheet.csv", two_rounds);
  shell.write("players", "Ada\nBoris\nKarla\nDmitri\nEve\n");
  const Finished misspelt = shell.run(pair);
  EXPECT_THAT(misspelt.err,
              HasSubstr(":3: error: 'Carla' is not on the list; did you mean 'Karla'?"));
  EXPECT_EQ(misspelt.out, "");
}

TEST(PairCommand, ItsRowsAreReadBackWhateverTheNames) {
  const Shell shell;
  shell.write("players", "Smith, Jo\n=1+1\n");
  const std::string pair = "ludex pair sheet.csv --players players";
  EXPECT_THAT(shell.run(pair + " --csv | sed 's/,,$/,3,1/' >rows; mv rows sheet.csv;" + pair).err,
              HasSubstr("everyone has met everyone else"));
  EXPECT_THAT(shell.read("sheet.csv"), HasSubstr("'=1+1"));
}

/// The names of round 1, sorted, or else the error.
std::string drawn_from(const std::string& list) {
  const Shell shell;
  shell.write("players", list);
  const Finished run = shell.run(
      R"(touch s; ludex pair s --players players --json | grep -o '"[^"]*"' | tail -n +3 | grep -v bye | LC_ALL=C sort | tr -d '\n')");
  return run.out + run.err;
}

TEST(ListOfPlayers, MayBeATable) {
  for (const char* list :
       {"Name,Rating,Country\nAda Li,2100,FRA\nBo Ek,1900,SWE\n",
        "Entries;;\n#;Player;Status\n1;Ada Li;\n2;Bo Ek;paid\n3;Cy;withdrawn\n4;Di (withdrawn);\n",
        "First name\tLast name\tRating\nAda\tLi\t2100\nBo\tEk\t\n"})
    EXPECT_EQ(drawn_from(list), R"("Ada Li""Bo Ek")") << list;
}

TEST(ListOfPlayers, RefusesWhatASheetWouldNotGiveBack) {
  for (const auto& [line, cause] : {std::pair{"???", "unknown player"},
                                    {"#Al", "put a space after '#'"},
                                    {"Bip", "means a bye"},
                                    {"A\x1bl", "control character"},
                                    {"Al,2100,FRA", "needs headings"}}) {
    EXPECT_THAT(drawn_from(std::string("Bo\nCy\n") + line),
                AllOf(StartsWith("players:3:"), HasSubstr(cause)));
  }
}

TEST(ListOfPlayers, OddNamesComeBackFromTheSheet) {
  const Shell shell;
  shell.write("players",
              "# Entries\n#1 Fan\n\"#Al\"\n\xe2\x80\xabדן\xe2\x80\xac\n\u200fرنا\n＝Bo\n'@Cy\n");
  const Finished run = shell.run(
      "touch s; ludex pair s --players players --csv | sed 's/,,$/,40,24/' >rows;"
      "ludex standings rows --players players");
  EXPECT_EQ(run.err, "");
  EXPECT_THAT(run.out, AllOf(HasSubstr("3 games counted.\n"), HasSubstr(" #1 Fan "),
                             HasSubstr(" דן "), HasSubstr(" ＝Bo ")));
}

TEST(StandingsPage, StaysAsItWasIfTheRunFails) {
  const Shell shell;
  shell.write("sheet.csv", two_rounds);
  shell.write("slip.csv", two_rounds + "3,Ada,Carla,40,34\n");
  shell.write("notes", "Bring the clocks\n");
  shell.prepare("ludex standings sheet.csv --html page.html");
  const std::string page = shell.read("page.html");
  for (const auto& [inputs, has_table] : {std::pair{"nosuch.pgn", false},
                                          {"examples/club.pgn nosuch.pgn", false},
                                          {"examples/club.pgn notes", false},
                                          {"examples/club.pgn --event Nosuch", false},
                                          {"examples/club.pgn --pairs", true},
                                          {"slip.csv", true}}) {
    const Finished run =
        shell.run(std::string("ludex standings --html page.html --force ") + inputs);
    EXPECT_EQ(run.status, 1) << inputs;
    EXPECT_EQ(!run.out.empty(), has_table) << inputs;
    EXPECT_EQ(shell.read("page.html"), page) << inputs;
  }
}

TEST(StandingsPage, ReplacesAnotherKindOfFileOnlyByForce) {
  const Shell shell;
  shell.write("notes", "Bring the clocks\n");
  EXPECT_EQ(shell.run("ludex standings --html notes", two_rounds).status, 1);
  EXPECT_EQ(shell.read("notes"), "Bring the clocks\n");
  EXPECT_EQ(shell.run("ludex standings --html notes --force", two_rounds).status, 0);
  EXPECT_THAT(shell.read("notes"), HasSubstr("Dmitri"));
}

TEST(StandingsPage, KeepsNamesAsTextAndSparesOtherFiles) {
  const Shell shell;
  shell.write("sheet.csv", replace_all(two_rounds, "Eve", "<i>Eve"));
  EXPECT_EQ(shell.run("ludex standings sheet.csv --html page.html --title '<i>'").status, 0);
  EXPECT_THAT(shell.read("page.html"),
              AllOf(HasSubstr("Round 2"), HasSubstr("34–30"), HasSubstr("&lt;i&gt;Eve"),
                    testing::Not(HasSubstr("<i>"))));
  EXPECT_EQ(shell.run("ludex standings sheet.csv --html sheet.csv").status, 1);
  EXPECT_THAT(shell.read("sheet.csv"), testing::StartsWith(heading));
}

TEST(PairCommand, AddsRowsAsTheSheetLaysThemOut) {
  const Shell shell;
  shell.write("players", "Ada Lovelace\nBoris\nCarla\n");
  const std::string sheet =
      "Table;Player 1;Score 1;Score 2;Player 2;Round\n1;Boris;40;24;Carla;1\n;Ada Lovelace;;;BYE;1";
  shell.write("sheet", sheet);
  const std::string pair = "ludex pair sheet --players players --csv";
  shell.prepare(pair + " >>sheet");
  EXPECT_THAT(shell.read("sheet"),
              AllOf(StartsWith(sheet + "\n;"), HasSubstr("\n;Carla;;;BYE;2\n")));
  shell.write("sheet", "Round 1\nAda 40-24 Boris\nCarla BYE\n");
  EXPECT_THAT(shell.run(pair).err, HasSubstr("did you mean 'Ada Lovelace'?"));
}

TEST(ResultsSheet, IsOthellosUnderBrightwellOrIfNoScoreIsAbove64) {
  const Shell shell;
  const std::string counted = "40-20 counts as 44-20";
  EXPECT_THAT(shell.run("ludex standings --tie-break brightwell", "Ada 40-20 Ben\n").err,
              HasSubstr(counted));
  EXPECT_THAT(shell.run("ludex standings", "Ada 40-20 Ben\nCy 13-0 Di\nEve 33-31 Flo\n").err,
              HasSubstr(counted));
}

TEST(ResultsSheet, AMisspellingIsDoubtedInTheSecondRound) {
  EXPECT_THAT(
      Shell().run("ludex standings", "Round 1\nAlice 40-24 Ben\nRound 2\nAlcie 40-24 Ben\n").err,
      HasSubstr("did you mean"));
}

TEST(ListOfPlayers, NamesWhatItCannotTell) {
  const Shell shell;
  const auto paired = [&](const std::string& list) {
    shell.write("list", list);
    return shell.run("touch sheet; ludex pair sheet --players list");
  };
  EXPECT_THAT(paired("Name,Withdrawn\nAda,\nBen,no\nCy,x\nDi,TRUE\n").out,
              AllOf(HasSubstr("Ben"), Not(HasSubstr("Cy")), Not(HasSubstr("Di"))));
  EXPECT_THAT(paired("Name,Withdrawn\nAda,\nBen,oui\n").err,
              HasSubstr("list:3:1: error: 'oui' does not say"));
  EXPECT_THAT(paired("Nom,Prénom,Pays\nRoy,Marc,FRA\n").err, HasSubstr("needs headings"));
}

}  // namespace
}  // namespace ludex::test
