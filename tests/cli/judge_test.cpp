#include "support/judging.h"
#include "support/samples.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

TEST(JudgeCommand, PrintsTheContestOutputAndNothingElse) {
  const Shell shell;
  for (const auto& [input, output] : samples) {
    const Finished run = shell.run("ludex judge", input);
    EXPECT_EQ(run.out, output);
    EXPECT_EQ(run.err, "");
    EXPECT_EQ(run.status, 0);
  }
}

TEST(JudgeCommand, ADiagnosticReadsLikeACompilers) {
  const Shell shell;
  shell.write("game.txt", "0\n0\n1 Voidclw\n0\n0\n0\n");
  const Finished run = shell.run("ludex judge game.txt");
  EXPECT_EQ(
      run.err,
      "game.txt:3:3: error: unknown card 'Voidclw'; did you mean 'Voidclaw'?\n1 Voidclw\n  ^\n");
  EXPECT_EQ(run.out, "");
  EXPECT_EQ(run.status, 1);
}

TEST(JudgeCommand, AWarningIsNoFailure) {
  const Finished run = Shell().run("ludex judge", "Final\nb 0\n");
  EXPECT_EQ(run.err, "<stdin>:1: warning: skipped the title 'Final'\n");
  EXPECT_EQ(run.out, "8 8\n");
  EXPECT_EQ(run.status, 0);
}

TEST(JudgeCommand, SeveralRecordsOrFilesAreLabelled) {
  const Shell shell;
  EXPECT_EQ(shell.run("ludex judge", "b 0\n-\nc 0\n").out, "<stdin>:1: 8 8\n<stdin>:3: 16 16\n");
  const Finished run =
      shell.run("mkdir empty; ludex judge examples/othello.txt missing empty examples/velmar.txt");
  EXPECT_EQ(run.out, "examples/othello.txt:1: 22 13\nexamples/velmar.txt:1: Player 1\n");
  EXPECT_EQ(run.err,
            "missing: error: cannot open: No such file or directory\nempty: error: the folder has "
            "no file of games\n");
  EXPECT_EQ(run.status, 1);
}

TEST(JudgeCommand, JsonHasALineForEachGame) {
  EXPECT_EQ(
      Shell().run("ludex judge --json", "en A\nen B\nRock\n-\nen C\ncs D\nRock Papir\n.").out,
      R"({"error":{"message":"game 1: a round is two words, one for each player; found only 'Rock'","file":"<stdin>","line":3,"column":1,"number":1}}
{"number":2,"game":"roshambo","players":["C","D"],"score":[0,1],"finished":true,"ending":"played","winner":2,"languages":["en","cs"],"rounds":1}
)");
}

TEST(JudgeCommand, TheSummaryHasTotalsOnly) {
  EXPECT_EQ(
      Shell().run("ludex judge --summary examples/{roshambo,othello,velmar}.txt -", "a 1 1 1").out,
      "games: 4\nfirst player wins: 1\nsecond player wins: 1\nties: 1\nunfinished: "
      "1\ndisagreements: 0\nrejected: "
      "1\n");
}

TEST(JudgeCommand, ExplainShowsRoundsAndBoards) {
  const Shell shell;
  EXPECT_THAT(shell.run("ludex judge --explain examples/roshambo.txt").out,
              HasSubstr("      2  paper          rock              1-0    paper covers rock\n"));
  EXPECT_THAT(shell.run("ludex judge --explain", "a 1 5 6").out,
              HasSubstr(" 5  .  .  .  X (X)[X] .  .\n"));
}

TEST(JudgeCommand, OptionFilesAreReadAndNamedInErrors) {
  const Shell shell;
  EXPECT_EQ(
      shell.run("ludex judge --cards examples/tidewater.json", "1 Hermit\n1 Oarsman\n0\n0\n0\n0")
          .out,
      "Player 1\n");
  EXPECT_THAT(
      shell.run("ludex judge --languages examples/swedish.json", "sv A\nen B\nPÅSE Rock\n.").out,
      HasSubstr("WINNER: A"));
  shell.write("set.json", "[\n  3]");
  const Finished run = shell.run("ludex judge --cards set.json", "b 0");
  EXPECT_THAT(run.err, StartsWith("set.json:2:3: error: "));
  EXPECT_EQ(run.status, 1);
}

TEST(JudgeCommand, AFailedWriteIsAnError) {
  const Finished run = Shell().run("ludex judge >/dev/full", "b 0");
  EXPECT_EQ(run.err, "<stdout>: error: cannot write: No space left on device\n");
  EXPECT_EQ(run.status, 1);
}

TEST(JudgeCommand, EndlessInputIsRefused) {
  const Shell shell;
  EXPECT_THAT(shell.run("ludex judge /dev/zero").err, HasSubstr("limit of 1 MiB"));
  EXPECT_THAT(shell.run("ludex cards --cards /dev/zero").err, HasSubstr("limit of 4 MiB"));
}

TEST(JudgeCommand, AGameIsAnsweredBeforeTheNextArrives) {
  const Finished run = Shell().run(R"(coproc ludex judge
    printf 'en A\nen B\nRock Paper\n-\n' >&"${COPROC[1]}"
    timeout 60 head -n 1 <&"${COPROC[0]}")");
  EXPECT_EQ(run.out, "Game #1:\n");
}

TEST(JudgeCommand, AtAKeyboardACompleteRecordIsAnsweredAtOnce) {
  const Shell shell;
  for (const auto& [input, output] :
       {roshambo_sample, velmar_sample, Sample{"a\n1\n5 6\n", "4 1\n"}, Sample{"b 0\n", "8 8\n"}}) {
    // The script holds the pipe open, so the terminal never sees the end of its input.
    const Finished run = shell.run(R"(rm -f keys; mkfifo keys; exec 3<>keys; cat >&3
      timeout 60 script --quiet --return --command 'ludex judge >answer' /dev/null <keys)",
                                   input);
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.out, HasSubstr("Type or paste a record"));
    EXPECT_EQ(shell.read("answer"), output);
  }
}

TEST(JudgeCommand, MemoryDoesNotGrowWithTheSheet) {
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
  GTEST_SKIP() << "the sanitizer needs more address space than the limit";
#endif
#endif
  const Finished run = Shell().run(R"({ yes $'en A\nen B\nRock Paper\n-' | head -n 4000000
    printf 'hu A\nhu B\n'; yes 'Ko Ko' | head -n 20000000; echo .; } | (ulimit -v 32768; ludex judge --summary))");
  EXPECT_THAT(run.out, StartsWith("games: 1000001\n"));
  EXPECT_EQ(run.err, "");
}

TEST(JudgeCommand, AnExplanationIsStreamed) {
#ifndef NDEBUG
  GTEST_SKIP() << "a sanitizer needs more address space than the limit";
#endif
  const Finished run = Shell().run(
      "{ printf 'en A\\nen B\\n'; yes 'Rock Paper' | head -n 1000000; echo .; } | "
      "(ulimit -v 49152; ludex judge --explain) | grep -ci rock");
  EXPECT_EQ(run.out, "1000000\n");
}

TEST(JudgeCommand, ALineOfEndlessFaultsIsRefused) {
  const Finished run =
      Shell().run("ludex judge 2>&1 | tail -1", "(;GM[2])" + repeated("(x)", 340'000));
  EXPECT_THAT(run.out, HasSubstr("more than the limit of 1000 faults"));
}

TEST(JudgeCommand, KeepsVeryManyTags) {
  std::string tags = R"("tags":{"Event":"e")";
  for (int number = 0; number < 65'000; ++number)
    tags += ",\"" + std::to_string(number) + R"(":"v")";
  const std::string record = R"({"version":1,"game":"othello","players":["a","b"],)" + tags +
                             R"(},"play":{"moves":"f5"}})";
  EXPECT_NE(Shell().run("ludex judge --json", record).out.find(tags), std::string::npos);
}

}  // namespace
}  // namespace ludex::test
