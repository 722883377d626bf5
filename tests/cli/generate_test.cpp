#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

TEST(GenerateCommand, EveryFileIsValidAndAnsweredAsAnotherSolutionWould) {
  for (const std::string game : {"roshambo", "othello", "velmar"}) {
    const Finished run = Shell().run("game=" + game + R"(
      ludex generate $game --out t --count 170 --seed 5
      ludex validate t/*.in | wc -l
      cat t/*.desc | wc -l
      for input in t/*.in; do solution $game <$input | cmp - ${input%.in}.ans; done)");
    EXPECT_EQ(run.out, "Wrote 170 test cases to t\n170\n170\n") << game;
    EXPECT_EQ(run.err, "") << game;
  }
}

TEST(GenerateCommand, EveryOthelloEdgeCaseIsFound) {
  // 6 short, 5 for each of 8 directions, 9 at the border, 5 of several lines, 2 wipe-outs and 3
  // long. One at the border would repeat a short one.
  EXPECT_EQ(Shell()
                .run("ludex generate othello --out t --count 70 --seed 1 >/dev/null; ls t/*.in | "
                     "grep -vc random")
                .out,
            "64\n");
}

TEST(GenerateCommand, EveryVelmarEdgeCaseIsFound) {
  // 18 on locations and ties; then, each in two directions, 12 cards, 3 abilities firing and in 12
  // places, and the 5 pairs and 2 larger stacks that can be paid for.
  EXPECT_EQ(Shell()
                .run("ludex generate velmar --out t --count 140 --seed 1 >/dev/null; ls t/*.in | "
                     "grep -vc random")
                .out,
            "134\n");
}

TEST(GenerateCommand, OtherCardsAndLanguagesGetTheirOwnCases) {
  const Finished run = Shell().run(R"(set -e
    ludex generate velmar --out v --count 70 --seed 1 --cards examples/tidewater.json
    ludex validate --cards examples/tidewater.json v/*hermit-fires-more.in v/*.in
    ludex generate roshambo --out r --count 40 --languages examples/swedish.json
    ludex validate --languages examples/swedish.json r/*words-sv.in r/*.in)");
  EXPECT_EQ(run.status, 0) << run.err;
}

// A snapshot, run under two compilers. A deliberate change to the cases must change it.
TEST(GenerateCommand, ASeedGivesTheSameBytesAnywhere) {
  EXPECT_EQ(Shell()
                .run("for game in roshambo othello velmar; do ludex generate $game --out $game "
                     "--count 150 --seed 1 >/dev/null; "
                     "cat $game/*.in | cksum; done")
                .out,
            "3515250504 423215\n1959346074 8720\n3890006937 13136\n");
}

TEST(GenerateCommand, NothingIsOverwrittenUnasked) {
  const Shell shell;
  shell.write("002-one-point-second.ans", "mine");
  const Finished run = shell.run("ludex generate roshambo --out .; echo $?; ls *.in");
  EXPECT_EQ(run.out, "1\n");
  EXPECT_THAT(run.err, StartsWith("./002-one-point-second.ans: error: the file exists"));
  EXPECT_EQ(shell.read("002-one-point-second.ans"), "mine");
  EXPECT_EQ(shell.run("ludex generate roshambo --out . --force").status, 0);
  EXPECT_THAT(shell.read("002-one-point-second.ans"), StartsWith("Game #1:"));
}

TEST(GenerateCommand, ForceLeavesThisRunsCasesAlone) {
  const Shell shell;
  shell.prepare(
      "ludex generate velmar --out o --count 20; ludex generate othello --out new --count 10 "
      "--seed 2");
  const std::string again = "ludex generate othello --out o --count 10 --seed 2";
  EXPECT_THAT(shell.run(again).err, HasSubstr("nothing was written"));
  EXPECT_EQ(shell.run(again + " --force && diff -r o new").status, 0);
}

TEST(GenerateCommand, ForceRemovesNothingOfTheCoachs) {
  const Shell shell;
  shell.prepare(R"(ludex generate othello --out o --count 6; cd o
    ludex generate othello --out more --count 1
    echo c 0 | tee 001-no-moves-a.in 005-*.in 900-random.in notes.txt
    for file in 006-*; do mv $file kept.${file#*.}; done
    cp -r . ../before)");
  EXPECT_EQ(shell
                .run(R"(ludex generate othello --out o --count 2 --force >&2
    diff -r before o | cut -c-19 | uniq -c | tr -s ' ')")
                .out,
            " 3 Only in before: 003\n 3 Only in before: 004\n");
}

TEST(GenerateCommand, ForceKnowsTheCasesOfRelease01) {
  const Finished run = Shell().run(R"(mkdir o; cd o
    echo b 0 | tee 002-no-moves-b.in 070-random.in 071-mine.in >&2
    echo 'No moves from start b' >002-no-moves-b.desc
    echo 'Random, up to 20% of the limits' >070-random.desc
    echo 'A trap' >071-mine.desc
    ludex generate othello --out . --count 1 --force >&2; ls *.in)");
  EXPECT_EQ(run.out, "001-no-moves-a.in\n071-mine.in\n");
}

TEST(GenerateCommand, ARunThatFailsChangesNothing) {
  const Shell shell;
  shell.prepare("ludex generate othello --out o --count 5; mkdir o/070-random.ans; cp -r o before");
  EXPECT_EQ(shell.run("ludex generate othello --out o --count 70 --force").status, 1);
  EXPECT_EQ(shell.run("diff -r before o").status, 0);
}

TEST(GenerateCommand, NoTwoInputsAreEqual) {
  for (const std::string game : {"roshambo", "othello", "velmar"}) {
    EXPECT_EQ(Shell()
                  .run("ludex generate " + game +
                       " --out t >/dev/null; md5sum t/*.in | cut -c-32 | sort -u | wc -l")
                  .out,
              "300\n")
        << game;
  }
}

}  // namespace
}  // namespace ludex::test
