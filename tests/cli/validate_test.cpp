#include "support/judging.h"
#include "support/samples.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

TEST(ValidateCommand, TheSamplesAreValid) {
  const Shell shell;
  for (const auto& [input, output] : samples)
    EXPECT_EQ(shell.run("ludex validate --kattis", input).status, 42) << input;
  EXPECT_EQ(shell.run("ludex validate examples/velmar.txt").out,
            "examples/velmar.txt: a valid velmar input\n");
  EXPECT_EQ(shell.run("ludex validate --kattis --game velmar", "b 0\n").status, 43);
  EXPECT_EQ(shell.run("ludex validate --kattis", "").status, 43);
}

TEST(ValidateCommand, AnyWhiteSpacePassesInOthello) {
  EXPECT_EQ(Shell().run("ludex validate", "\n a\r\n\r\n1\t5\n  6").status, 0);
}

TEST(ValidateCommand, TheLimitsThemselvesAreValid) {
  EXPECT_EQ(Shell()
                .run("ludex validate",
                     "en " + repeated("a", 20) + "\nen B\n" + repeated("Rock Rock\n", 100) + ".\n")
                .status,
            0);
}

TEST(ValidateCommand, NamesThePlaceAndTheRule) {
  const std::string five = repeated("0\n", 5);
  const std::vector<std::array<std::string, 3>> cases{
      {"en A\r\nen B\r\n.\r\n", "1", "carriage return"},
      {"en A\nen B\n\n.\n", "3", "blank"},
      {"en A\nen B\n.\n\n", "4", "blank"},
      {"# note\nen A\nen B\n.\n", "1", "comment"},
      {"Final\nen A\nen B\n.\n", "1:1", "no title"},
      {"en A\nen B\n.", "3", "no line end"},
      {"en A\nen B\n", "2", "does not end with"},
      {"en A\nen B\n--\nen A\nen B\n.\n", "3:2", "exactly as '-'"},
      {"ja A\nen B\n.\n", "1:2", "exactly as 'jp A'"},
      {"en A B\nen B\n.\n", "1:5", "only the letters"},
      {"en " + repeated("a", 21) + "\nen B\n.\n", "1:24", "at most 20 letters"},
      {"en A\nen B\n" + repeated("Rock Rock\n", 101) + ".\n", "103:1", "at most 100 rounds"},
      {"en A\nen B\nRock  Rock\n.\n", "3:6", "exactly as 'Rock Rock'"},
      {"en A\nen B\nRock rock\n.\n", "3:6", "exactly as 'Rock Rock'"},
      {"en A\ncs B\nRock Rock\n.\n", "3:6", "not in the contest's Czech, which says 'Kamen'"},
      {"fr A\ncs B\nPapier Kamen\n.\n", "3:1", "which says 'Feuille'"},
      {"\xef\xbb\xbf"
       "b 0\n",
       "1", "byte-order mark"},
      {to_utf16(u"b 0\n", false), "1", "UTF-16"},
      {"B 0\n", "1:1", "only a start"},
      {"a 1 5,6\n", "1:6", "only a start"},
      {"a 01 5 6\n", "1:3", "leading zero"},
      {"a 31 5 6\n", "1:3", "at most 30 moves"},
      {"b 0\n# note\n", "2", "comment"},
      {"b 0\n-\nb 0\n", "2:1", "one record"},
      {"a 9 3 4 3 3 3 2 2 2 5 6 3 1 1 1 1 3 3 5\n", "1:37", "must pass"},
      {"1 gale\n" + five, "1:3", "exactly as '1 Gale'"},
      {"0 \n" + five, "1:2", "exactly as '0'"},
      {"2 Guardian Zenith\n" + five, "1", "cannot pay"}};
  const Shell shell;
  for (const auto& [input, place, rule] : cases) {
    const Finished run = shell.run("ludex validate", input);
    EXPECT_THAT(run.err, AllOf(StartsWith("<stdin>:" + place + ": error: "), HasSubstr(rule)))
        << input;
    EXPECT_EQ(run.out, "");
    EXPECT_EQ(run.status, 1);
  }
}

TEST(ValidateCommand, ExplainShowsAWayToReachATable) {
  EXPECT_EQ(Shell().run("ludex validate --explain", "1 Guardian\n0\n1 Anvil\n0\n0\n0\n").out,
            R"(<stdin>: a valid velmar input
Player 1's deck, from the top: Anvil, Guardian, then any others
Player 2's deck, from the top: any cards
Turn  Player 1       Player 2
   1  -              -
   2  -              -
   3  -              -
   4  -              -
   5  Anvil@center   -
   6  Guardian@left  -
)");
}

TEST(ValidateCommand, TheExampleForProblemtoolsBuildsAndRuns) {
  const std::string script = "cd examples/input_validators/ludex && ./build && ./run";
  EXPECT_EQ(Shell().run(script, velmar_sample.input).status, 42);
  EXPECT_EQ(Shell().run(script, "b 0\n").status, 43);
}

}  // namespace
}  // namespace ludex::test
