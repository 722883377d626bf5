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
  const std::string expected = "Ada,2,74 Carla,1.5,86 Dmitri,1.5,32 Eve,1,30 Boris,0,34\n";
  EXPECT_EQ(points_of(two_rounds), expected);
  EXPECT_EQ(
      points_of("\xef\xbb\xbfOur club;;\r\nBoard;Round;Player 1;Score 1;Score 2;Player 2\r\n"
                "1;1;\"Ada\";40.0;24;Boris\r\n2;;Carla ;32;32;Dmitri\r\n3;;Eve;;;bye\r\n;;;;;\r\n"
                "1;2;Eve;30;34;ADA\r\n2;;Boris;10;54;Carla\r\n3;;Dmitri;;;Bye"),
      expected);
  EXPECT_EQ(points_of("Round 1\nAda 40-24 Boris\nCarla 32 – 32 Dmitri\nEve BYE\n\nRound 2:\n"
                      "Eve 30-34 Ada\nBoris 10-54 Carla\nDmitri bye\n"),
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
  EXPECT_EQ(points_of(wiped_out), "B,1,40 A,0,24\n");
  EXPECT_EQ(points_of(wiped_out, "--trust transcripts"), "A,1,64 B,0,0\n");
  EXPECT_THAT(Shell().run("ludex standings", sheet).err,
              HasSubstr(":2: warning: the transcript is not used"));

  const Shell shell;
  shell.write("sheet", "B 1-2 A\n");
  const Finished run = shell.run("ludex standings sheet -", "en A\nen B\nRock Paper\n.\n");
  EXPECT_THAT(run.err,
              HasSubstr("sheet:1: warning: the sheet has 1-2, but the transcript gives 1-0"));
  EXPECT_THAT(run.out, HasSubstr("1 game counted"));
}

TEST(Brightwell, CountsOpponentsByesAndWithdrawals) {
  // Dmitri: 32 + 6 * 1.5 against Carla, and the same for his bye.
  EXPECT_EQ(points_of(two_rounds, "--tie-break brightwell"),
            "Ada,2,80 Carla,1.5,95 Dmitri,1.5,82 Eve,1,80 Boris,0,55\n");
  // Boris misses the last round, so Ada has 32 + 1 * 2 for him and 20 + 1 * 1 for Carla.
  EXPECT_THAT(points_of("Round 1\nAda 40-24 Boris\nRound 2\nAda 20-44 Carla\nRound 3\nAda 64-0 "
                        "Dan\nCarla 0-64 Eve\n",
                        "--tie-break brightwell --constant 1"),
              HasSubstr("Ada,2,119 "));
}

TEST(Brightwell, ChangesTheWinnerOfMilan2007) {
  const std::string archive = outside_data("wthor/WTH_2007.wtb");
  if (archive.empty()) GTEST_SKIP() << "the archives are not beside the checkout";
  EXPECT_THAT(points_of("", "--event 'GPI Milano' --tie-break brightwell '" + archive + "'"),
              testing::MatchesRegex("[^,]*,6,434 [^,]*,6,427 .*"));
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

}  // namespace
}  // namespace ludex::test
