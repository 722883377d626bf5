#include "support/judging.h"
#include "support/shell.h"
#include "text/fields.h"

namespace ludex::test {
namespace {

// Ada has 3 points, Ben 2, Cy 1 and Di none.
const std::string all_met =
    "round,player1,player2,score1,score2\n1,Ada,Di,40,24\n1,Ben,Cy,40,24\n2,Cy,Ada,24,40\n"
    "2,Di,Ben,24,40\n3,Ada,Ben,40,24\n3,Cy,Di,40,24\n";
const std::string four_players =
    "# @title Harbour open\n# @country Sweden\n# @date 17/02/2024\n# @sender A. Director\n"
    "# @player Ada Li | rating 1862 | country SWE | id 1\n# @player Ben | id 2\n"
    "# @player Cy | id 3\n# @player Di | id 4\n";

/// Each rank and name, with the points and tie-break.
std::string places_of(const std::string& sheet, const std::string& flags = "") {
  const Finished run = Shell().run(
      "ludex standings --csv " + flags + " | tail -n +2 | cut -d, -f1,2,8,9 | xargs", sheet);
  return run.out + run.err;
}

TEST(PlayOffs, DecideTheTopPlacesAndNothingElse) {
  for (const auto& [games, expected] :
       {std::pair{"final,Ada,Ben,20,44\n", "1,Ben,2,104 2,Ada,3,120 3,Cy,1,88 4,Di,0,72\n"},
        {"third-place,Cy,Di,20,44\n", "1,Ada,3,120 2,Ben,2,104 3,Di,0,72 4,Cy,1,88\n"},
        // A tied match goes by discs, and then to the higher place.
        {"F,Ada,Ben,33,31\n,Ben,Ada,40,24\n", "1,Ben,2,104 2,Ada,3,120 3,Cy,1,88 4,Di,0,72\n"},
        {"final,Ben,Ada,32,32\n", "1,Ada,3,120 2,Ben,2,104 3,Cy,1,88 4,Di,0,72\n"},
        {"Semi-finals\n,Ada,Di,1,63\n,Ben,Cy,1,63\nfinal,Cy,Di,,\n",
         "1,Cy,1,88 2,Di,0,72 3,Ada,3,120 4,Ben,2,104\n"}})
    EXPECT_EQ(places_of(all_met + games), expected) << games;
  EXPECT_THAT(places_of(all_met + "final,Ada,Ben,20,44\nfinal,Cy,Di,20,44\n"),
              HasSubstr(":9: error: an earlier final row has other players"));
}

TEST(PlayOffs, LeavingAfterTheRoundsChangesNoQuotient) {
  const std::string event = "# @tie-break brightwell\n" + all_met + "final,Ada,Ben,40,24\n" +
                            replace_all(four_players, " Li", "");
  EXPECT_EQ(places_of(replace_all(event, "id 4", "id 4 | withdrawn")), places_of(event));
}

TEST(PlayOffs, FollowFromTheSemiFinals) {
  const std::string semis = all_met + "SF,Ada,Di,40,24\nSF,Ben,Cy,40,24\n";
  EXPECT_THAT(places_of(semis + "final,Ada,Cy,40,24\n"),
              HasSubstr(":10: warning: 'Cy' is in the final, but lost a semi-final"));
  const std::string players = replace_all(four_players, " Li", "");
  EXPECT_EQ(Shell()
                .run("cat >s; ludex pair s --csv",
                     semis + replace_all(players, "id 3", "id 3 | withdrawn"))
                .out,
            "final,Ada,Ben,,\n");
}

TEST(PlayOffs, ArePairedFromTheSheetAlone) {
  const Shell shell;
  const std::string start = "# @rounds 3\n# @play-offs 4\n# @final-games 3\n" +
                            replace_all(four_players, " Li", "") + all_met;
  shell.write("sheet", start);
  // Black wins every game.
  const Finished run = shell.run(
      "for i in 1 2 3 4 5; do ludex pair sheet --csv | sed 's/,,$/,40,24/' >rows; cat rows "
      ">>sheet; done");
  EXPECT_EQ(shell.read("sheet").substr(start.size()),
            "semi-final,Ada,Di,40,24\nsemi-final,Ben,Cy,40,24\nfinal,Ada,Ben,40,24\n"
            "third-place,Cy,Di,40,24\nfinal,Ben,Ada,40,24\nfinal,Ada,Ben,40,24\n");
  EXPECT_EQ(run.err, "sheet: error: the event is over: the final is decided\n");
  shell.prepare("ludex standings sheet --html page.html");
  EXPECT_THAT(shell.read("page.html"), AllOf(HasSubstr("Harbour open"), HasSubstr("third-place")));
}

TEST(Attendance, AVanishedGameIsNoticedUnlessItsPlayersWereAbsent) {
  const std::string lost = replace_all(all_met, "2,Di,Ben,24,40\n", "");
  EXPECT_THAT(places_of(lost), HasSubstr(":4: warning: round 2 has no row for 'Ben' and 'Di'"));
  EXPECT_EQ(places_of(lost + "2,Di,ABSENT,,\n2,Ben,absent,,\n"),
            "1,Ada,3,120 2,Cy,1,88 3,Ben,1,64 4,Di,0,48\n");
}

TEST(Attendance, AnAbsentPlayerIsNotPairedAndAForfeitIsALoss) {
  const Shell shell;
  shell.write(
      "sheet",
      "# @player A\n# @player B\n# @player C\nRound 1\nA FF-64 B\nC BYE\nRound 2\nB ABSENT\n");
  EXPECT_EQ(shell.run("ludex pair sheet --json").out,
            "{\"round\":2,\"pairs\":[[\"C\",\"A\"]],\"bye\":null}\n");
  EXPECT_THAT(shell.run("ludex standings sheet --csv").out, HasSubstr("A,1,0,0,1,1,0,0,"));
}

TEST(SheetSettings, YieldToFlagsAndNameTheirFaults) {
  const std::string sheet =
      "# @Ada brings the clocks\n# @tie-break brightwell\n# @constant 1\n" + all_met;
  // Ada's opponents have 3 points, and 64 / 3 for each makes 64.
  EXPECT_THAT(places_of(sheet), StartsWith("1,Ada,3,123 "));
  EXPECT_THAT(places_of(sheet, "--constant auto"), StartsWith("1,Ada,3,184 "));
  EXPECT_THAT(places_of("# @rounds many\n" + all_met),
              HasSubstr(":1: error: expected a whole number"));
}

TEST(ListOfPlayers, GivesTheFederationsFileItsDetails) {
  const Shell shell;
  shell.write(
      "table",
      "Last name;First name;Rating;Country;WOF ID\nvan Birk;Bo;2.100;NED;150 002\nLi;Ada;new;;7\n");
  shell.write("part", "pays = NED\n150002 van Birk, Bo  %_<2100>\npays =\n7 Li, Ada\n");
  for (const auto& [list, game] :
       {std::pair{"table", "van Birk Bo 40-24 Li Ada\n"}, {"part", "Bo van Birk 40-24 Ada Li\n"}}) {
    EXPECT_EQ(
        shell.run(std::string("ludex standings --elo-file out --players ") + list, game).status, 0);
    EXPECT_THAT(
        shell.read("out"),
        HasSubstr(
            "%_%  150002, van Birk, Bo, NED, 1, 40, 2100\n%_%       7, Li, Ada, , 0, 24, 0\n"));
  }
}

const std::string harbour_elo =
    "%%Tournament: Harbour open\n%%Country: Sweden\n%%Date: 17/02/2024\n%%Sender: A. Director\n\n"
    "%        ID, NAME, Firstname, COUNTRY, score, disc-count, rating\n"
    "%_%       2, BIRCH, Boris, NOR, 1, 58, 0\n%_%       1, ALDER, Ada, SWE, 1.5, 78, 1862\n"
    "%_%       3, CEDAR, Cy, NOR, 1.5, 72, 900\n\n"
    "%Round: 1\n     1 (46)>(18)      2  B\n\n%Round: 2\n     3 (32)=(32)      1  B\n\n"
    "%Final\n     1 (04)<(60)      2  B\n";

TEST(EloFile, IsWrittenWithTheFederationsIdsAndReadBack) {
  const Shell shell;
  shell.write("joueurs",
              "% Liste\npays = SWE\n1 ALDER, Ada  %_<1862>\npays = NOR\n2 BIRCH, Boris\n3 CEDAR, "
              "Cy %_<900>\n");
  shell.write("players", "Ada ALDER\nBoris BIRCH\nCy CEDAR\n");
  shell.write("sheet",
              four_players +
                  "Round 1\nAda ALDER 46-18 Boris BIRCH\nCy CEDAR BYE\nRound 2\n"
                  "Cy CEDAR 32-32 Ada ALDER\nBoris BIRCH BYE\nFinal\nAda ALDER 4-60 Boris BIRCH\n");
  const std::string write = "ludex standings sheet --players players --elo-file out.ELO";
  EXPECT_THAT(shell.run(write).err, HasSubstr("needs an id for 'Ada ALDER', "));
  shell.prepare(write + " --federation joueurs");
  EXPECT_EQ(shell.read("out.ELO"), harbour_elo);
  EXPECT_EQ(places_of(harbour_elo), "1,Boris BIRCH,1,58 2,Ada ALDER,1.5,78 3,Cy CEDAR,1.5,72\n");
  EXPECT_THAT(shell.run("ludex judge out.ELO").out, HasSubstr("Game #3: Ada ALDER vs Boris BIRCH"));
}

TEST(EloFile, MayBeLatin1OrHaveOnlyNumbersAndSigns) {
  EXPECT_THAT(places_of("%_% 1, ROY, Ren\xe9\n1 > 2\n"), StartsWith("1,René ROY,1,0 "));
  EXPECT_EQ(
      places_of("%%Tournament: x\n1>2\n3 (32) > (32) 1 W % on discs\n%%Added results\n2 > 3\n"),
      "1,1,1,32 1,3,1,32 3,2,0,0\n");
  EXPECT_THAT(
      places_of("%%Tournament: x\n1 (54)>(19) 2\n1 beat 2\n"),
      AllOf(HasSubstr(":2: error: 54-19 is impossible"), HasSubstr("error: expected a game like")));
}

TEST(FlipTheDisc, IsASheetWithItsOwnConstantAndItsTranscripts) {
  const std::string json =
      R"({"players_list": [{"id": 7, "wof_id": 1, "surname": "LI", "name": "Ada"},)"
      R"({"id": 8, "wof_id": null, "surname": "EK", "name": "Bo"}], "rounds": [)"
      R"({"currentRound": 1, "pairing": [[{"id": 7, "score": 40}, {"id": 8}]]},)"
      R"({"currentRound": 110, "pairing": ["open", [{"id": 8, "score": 64,)"
      R"( "transcript": "f5d6c5f4e3f6g5e6e7"}, {"id": 7}]]}]})";
  EXPECT_EQ(places_of(json), "1,Bo EK,0,88 2,Ada LI,1,40\n");
  EXPECT_THAT(Shell().run("ludex convert --to pgn", json).out,
              AllOf(HasSubstr("[Black \"Bo EK\"]"), HasSubstr("[Round \"final\"]")));
  EXPECT_THAT(places_of(replace_all(json, R"({"id": 8})", R"({"id": 9})")),
              HasSubstr("not in 'players_list'"));
}

}  // namespace
}  // namespace ludex::test
