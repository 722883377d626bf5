#include "tools/championship/desk.h"

#include <gmock/gmock.h>

#include "text/fields.h"
#include "tools/championship/sheet.h"

namespace ludex::championship {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string five_paired =
    "round,player1,player2,score1,score2\n1,Ada,Ben,40,24\n1,Cy,Di,40,24\n1,Eva,BYE,,\n"
    "2,Ada,Cy,,\n2,Eva,Ben,,\n2,Di,BYE,,\n";

Desk desk_of(const std::string& sheet) { return Desk::open(sheet).value(); }

/// The rows from the first that begins so, in a short form.
std::string rows_from(const Desk& desk, const std::string& start) {
  const std::string text = text_of(desk.sheet()).value();
  return replace_all(replace_all(text.substr(text.find('\n' + start) + 1), ",,,\n", " "), ",\n",
                     " ");
}

std::string refusal(const Status& status) { return status ? "" : status.error().message; }

TEST(Desk, SavesAllThatASheetHeld) {
  const std::string text =
      text_of(
          desk_of("# Played at the library\nSpring cup\n# @title A, \"B\"; C\n# @player =Ada | "
                  "rating 9\n"
                  "# @player Li, Ben | withdrawn\nNote;Player 2;Player 1;Round;Score 1;Score 2\n"
                  "late;Li, Ben;'=Ada;1;FF;\n;ABSENT;'=Ada;2;;\n")
              .sheet())
          .value();
  for (const char* line :
       {"\"# @title A, \"\"B\"\"; C\"\n", "\n# @player =Ada | rating 9\n",
        "\n\"# @player Li, Ben | withdrawn\"\n", "\n# Played at the library\n# Spring cup\n",
        "\nround;player1;player2;score1;score2;transcript;Note\n1;'=Ada;\"Li, Ben\";FF;0;;late\n",
        "\n2;'=Ada;ABSENT;;;;\n"})
    EXPECT_THAT(text, HasSubstr(line));
  EXPECT_EQ(text_of(desk_of(text).sheet()).value(), text);
}

TEST(Desk, RefusesASheetThatItWouldNotSaveWhole) {
  EXPECT_EQ(Desk::open(five_paired + "3,Ada,Di,many,2\n").error().line, 8);
  EXPECT_THAT(text_of(desk_of("Ada 40-24 Ben\n").sheet()).error().message, HasSubstr("no round"));
}

TEST(Desk, TakesOneNumberForAResult) {
  Desk desk = desk_of(five_paired);
  ASSERT_TRUE(desk.record(5, "cy", " 45") && desk.record(6, "Eva", "ff"));
  EXPECT_EQ(rows_from(desk, "2,"), "2,Ada,Cy,19,45 2,Eva,Ben,FF,64 2,Di,BYE ");
  ASSERT_TRUE(desk.record(6, "Ben", ""));
  EXPECT_EQ(rows_from(desk, "2,"), "2,Ada,Cy,19,45 2,Eva,Ben 2,Di,BYE ");
  for (const char* discs : {"65", "-1", "3.5", "x"}) EXPECT_FALSE(desk.record(5, "Cy", discs));
  EXPECT_FALSE(desk.record(5, "Di", "30"));
}

TEST(Desk, HoldsAResultToItsMoves) {
  Desk desk = desk_of(five_paired);
  EXPECT_THAT(refusal(desk.transcribe(2, "Ada", "e6 f4 a1")), HasSubstr("a1"));
  ASSERT_TRUE(desk.transcribe(2, "Ada", "E6 F4 E3 F6 G5 D6 E7 F5 C5"));
  EXPECT_THAT(desk.notes(), ElementsAre("the moves give 64-0, which replaces 40-24"));
  EXPECT_THAT(refusal(desk.record(2, "Ada", "40")), HasSubstr("transcript gives 64-0"));
}

TEST(Desk, SeatsThoseWhomAChangeLeavesOver) {
  for (const auto& [black, white, expected] :
       {std::tuple{"Cy", "Ada", "2,Cy,Ada 2,Eva,Ben 2,Di,BYE 2,Flo,ABSENT "},
        {"Ada", "Eva", "2,Ada,Eva 2,Cy,Ben 2,Di,BYE 2,Flo,ABSENT "},
        {"Ben", "BYE", "2,Ada,Cy 2,Eva,Di 2,Ben,BYE 2,Flo,ABSENT "},
        {"Di", "Ben", "2,Ada,Cy 2,Di,Ben 2,Eva,BYE 2,Flo,ABSENT "},
        {"Ben", "ABSENT", "2,Ada,Cy 2,Eva,Di 2,Flo,ABSENT 2,Ben,ABSENT "},
        {"Flo", "Di", "2,Ada,Cy 2,Eva,Ben 2,Flo,Di "}}) {
    Desk desk = desk_of(five_paired);
    ASSERT_TRUE(desk.enter({"Flo"}) && desk.seat("2", black, white)) << black << white;
    EXPECT_EQ(rows_from(desk, "2,"), expected);
    EXPECT_THAT(desk.checked().remarks, testing::IsEmpty());
  }
  Desk desk = desk_of(five_paired);
  ASSERT_TRUE(desk.seat("2", "Ben", "Ada"));
  EXPECT_THAT(desk.notes(), ElementsAre("'Ben' meets 'Ada' in round 1 too"));
  EXPECT_THAT(refusal(desk.seat("1", "Ada", "Eva")), HasSubstr("has a result"));
}

TEST(Desk, RenamesAPlayerInEveryRow) {
  Desk desk = desk_of(five_paired);
  ASSERT_TRUE(desk.amend("Ada", {"Ada Li"}));
  EXPECT_THAT(rows_from(desk, "1,"), testing::MatchesRegex("1,Ada Li,Ben.* 2,Ada Li,Cy .*"));
  EXPECT_THAT(refusal(desk.remove("Ben")), HasSubstr("can only withdraw"));
  EXPECT_THAT(refusal(desk.enter({"Flo | id 7"})), HasSubstr("lone '|'"));
  EXPECT_THAT(refusal(desk.amend("Ben", {"cy"})), HasSubstr("twice"));
}

TEST(Desk, TakesBackOnlyTheLastUnplayedPairings) {
  const std::string start = "# @rounds 1\n# @play-offs 2\n# @final-games 3\n" +
                            five_paired.substr(0, five_paired.find("2,Ada"));
  for (const auto& [games, left] :
       {std::pair{"final,Ada,Cy,,\nthird-place,Eva,Ben,,\n", 3},
        {"final,Ada,Cy,40,24\nthird-place,Eva,Ben,1,63\nfinal,Cy,Ada,,\n", 5}}) {
    Desk desk = desk_of(start + games);
    ASSERT_TRUE(desk.unpair());
    EXPECT_EQ(std::ssize(desk.sheet().rows), left);
    EXPECT_THAT(refusal(desk.unpair()), HasSubstr("has results"));
  }
}

TEST(Desk, PairsALateEntrantWhenTheRoundIsDrawnAgain) {
  Desk desk = desk_of(five_paired);
  ASSERT_TRUE(desk.enter({"Flo"}) && desk.unpair() && desk.pair());
  EXPECT_THAT(rows_from(desk, "2,"), testing::MatchesRegex("(2,[A-Z][a-z]+,[A-Z][a-z]+ ){3}"));
}

TEST(Desk, ReadsSettingsThatASpreadsheetHasQuotedAndPadded) {
  const Desk desk = desk_of(R"("# @title A, ""B""","",""
"# @player Ada | id 7";"";""
)");
  EXPECT_EQ(desk.sheet().settings.title, "A, \"B\"");
  EXPECT_EQ(desk.sheet().entrants.at(0).id, 7);
}

TEST(Desk, ClosesOnlyWithAllResults) {
  EXPECT_THAT(refusal(desk_of(five_paired).set({{"closed", "yes"}})), HasSubstr("no result yet"));
  Desk desk = desk_of(five_paired);
  ASSERT_TRUE(desk.unpair() && desk.set({{"closed", "yes"}}));
  EXPECT_EQ(refusal(desk.pair()), "the event is closed");
  EXPECT_TRUE(desk.set({{"closed", ""}}) && desk.pair());
}

}  // namespace
}  // namespace ludex::championship
