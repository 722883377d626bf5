#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

Finished grade_script(const std::string& script, const std::string& flags = "") {
  return Shell().run("ludex grade roshambo --count 30 " + flags + " -- sh -c '" + script + "'");
}

TEST(GradeCommand, AFailureShowsTheInputBothOutputsAndTheWorking) {
  const Finished run = Shell().run("ludex grade othello -- echo 2 2");
  EXPECT_THAT(run.out, StartsWith(R"(wrong answer: on line 1, expected '8 8' but found '2 2'
The first case to fail was 002-no-moves-b (No moves from start b). Shrunk, it is this.

Input:
  b 0

Expected output:
  8 8

The solution's output:
  2 2

Explanation:
  No moves were made.
)"));
  EXPECT_EQ(run.status, 1);
}

TEST(GradeCommand, EachKindOfMisbehaviourHasItsVerdict) {
  EXPECT_THAT(grade_script("sleep 600", "--time-limit 0.1").out,
              StartsWith("time limit: it slept or waited for more than 2.5 s\n"));
  EXPECT_THAT(grade_script("yes", "--time-limit 60").out, StartsWith("output limit: "));
  EXPECT_THAT(grade_script("echo oops >&2; exit 3").out,
              AllOf(StartsWith("crash: it ended with exit status 3"), HasSubstr("  oops\n")));
  EXPECT_THAT(
      grade_script("true").out,
      StartsWith("wrong answer: on line 1, expected 'Game #1:' but found the end of the output"));
  EXPECT_THAT(grade_script(R"(printf "\033[2J")").out, Not(HasSubstr("\x1b")));
  EXPECT_EQ(grade_script("sleep 600 & solution roshambo").out, "accepted: passed 30 cases\n");
}

TEST(GradeCommand, TheLimitIsOfProcessorTime) {
  const std::string grade = "ludex grade othello --count 1 --time-limit 0.3 -- sh -c ";
  EXPECT_EQ(Shell().run(grade + "'sleep 1; echo 2 2'").out, "accepted: passed 1 case\n");
  // All its processes count, whether they last or not.
  for (const char* busy :
       {"'yes >/dev/null & sleep 600'", "'while :; do seq 99999 >/dev/null; done'"}) {
    EXPECT_THAT(Shell().run(grade + busy).out,
                StartsWith("time limit: it used more than 0.3 s of processor time\n"));
  }
}

TEST(GradeCommand, AMissingSolutionIsAnError) {
  const Finished run = Shell().run("ludex grade othello -- ./missing");
  EXPECT_EQ(run.err, "ludex: error: cannot run './missing': No such file or directory\n");
  EXPECT_EQ(run.status, 1);
  EXPECT_EQ(Shell().run("ludex grade othello").status, 2);
}

TEST(GradeCommand, WhiteSpacePassesWithANoteUnlessExact) {
  const Finished lenient = grade_script("solution roshambo no-blank-line");
  EXPECT_EQ(lenient.status, 0);
  EXPECT_THAT(lenient.err, HasSubstr("note: the output differs in white space"));
  EXPECT_THAT(grade_script("solution roshambo no-blank-line", "--exact").out,
              StartsWith("wrong answer: on line 5, expected a line end"));
}

TEST(GradeCommand, AFaultyTestIsNotBlamedOnTheSolution) {
  const Finished run = Shell().run(R"(mkdir t; cd t
    echo b 0 >1.in; echo 8 8 >1.out
    echo c 0 >2.in; echo 8 8 >2.ans
    echo a 1 1 1 >10.in; echo 3 2 >10.ans
    ludex grade othello --tests . --json -- solution othello)");
  EXPECT_EQ(run.out,
            R"({"verdict":"accepted","cases":1,"passed":1,"faulty_tests":["./2.ans","./10.in"]})"
            "\n");
  EXPECT_THAT(run.err, StartsWith("./2.ans: error: the test is at fault: Ludex disputes this "
                                  "answer: on line 1, expected '16 16'"));
  EXPECT_EQ(run.status, 1);
}

TEST(GradeCommand, NothingOutlivesLudex) {
  for (const std::string signal : {"INT", "KILL"}) {
    // The descendant holds a lock, which is free again only when it has died.
    const Finished run = Shell().run(R"(set -m; mkfifo started
      ludex grade othello --threads 1 --time-limit 600 -- sh -c 'setsid flock lock sh -c "echo >started; sleep 600" & wait' &
      read -r <started
      kill -)" + signal + R"( -- -$!
      flock --timeout 60 lock echo free)");
    EXPECT_EQ(run.out, "free\n") << signal;
  }
}

}  // namespace
}  // namespace ludex::test
