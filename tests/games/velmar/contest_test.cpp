#include "support/judging.h"

namespace ludex::test {
namespace {

TEST(VelmarContest, AFaultyTableGetsNoVerdict) {
  const std::string five_empty = repeated("0\n", 5);
  EXPECT_EQ(only_error("1 Voidclw\n" + five_empty),
            "1:3: unknown card 'Voidclw'; did you mean 'Voidclaw'?");
  EXPECT_EQ(only_error("2 Gale\n" + five_empty), "1:1: the count says 2 cards, but the line has 1");
  EXPECT_EQ(only_error("Gale\n" + five_empty), "1:1: expected the number of cards, not 'Gale'");
  EXPECT_THAT(only_error("5" + repeated(" Voidclaw", 5) + "\n" + five_empty),
              HasSubstr("has 4 spots"));
  EXPECT_THAT(only_error(five_empty), StartsWith("5:0: a table is six lines, but this one has 5"));
  EXPECT_THAT(only_error(repeated("0\n", 7)),
              StartsWith("7:1: a table is six lines, but more follows"));
}

TEST(VelmarContest, TheExplanationAccountsForEveryPoint) {
  EXPECT_EQ(
      judged("4 Thunderheart Seraphina Voidclaw Vexia\n0\n0\n1 Zenith\n0\n0\n", {.explain = true})
          .verdicts.at(0)
          .explanation,
      R"(The left location: Player 1 wins it, 22 to 0
  Player 1  Thunderheart  13  6 printed, +6 from its own Phalanx, +1 from Seraphina's Celestial Healing
            Seraphina      1  1 printed
            Voidclaw       4  3 printed, +1 from Seraphina's Celestial Healing
            Vexia          4  3 printed, +1 from Seraphina's Celestial Healing
  Player 2  no cards

The center location: Player 2 wins it, 9 to 0
  Player 1  no cards
  Player 2  Zenith    9  4 printed, +5 from its own Centered Focus

The right location: level at 0 each
  Player 1  no cards
  Player 2  no cards

Locations won: level at 1 each
Tie-break on total power: Player 1 wins, 22 to 9
Player 1
)");
}

}  // namespace
}  // namespace ludex::test
