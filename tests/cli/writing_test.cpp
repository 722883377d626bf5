// The one rule for what a command may replace.
#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

class Writing : public testing::TestWithParam<std::string> {
 protected:
  Writing() { shell.write("game.txt", "e6f4e3f6g5d6e7f5c5\n"); }

  [[nodiscard]] Finished write_to(const std::string& rest) const {
    return shell.run("ludex " + GetParam() + ' ' + rest);
  }

  Shell shell;
};

TEST_P(Writing, ReplacesItsOwnKindAndAnEmptyFile) {
  shell.write("out", "");
  ASSERT_EQ(write_to("out").status, 0);
  const Finished again = write_to("out");
  EXPECT_EQ(again.status, 0) << again.err;
}

TEST_P(Writing, LeavesOtherFilesUnlessForced) {
  shell.write("notes", "My notes\nf5d6 is an opening.\n");
  shell.prepare("ludex match othello --bot random --bot greedy --games 2 --db match");
  for (const std::string name : {"notes", "match", "game.txt"}) {
    const std::string before = shell.read(name);
    const Finished run = write_to(name);
    EXPECT_EQ(run.status, 1) << name;
    EXPECT_THAT(run.err, AllOf(StartsWith(name + ": error: not replaced"), HasSubstr("--force")));
    EXPECT_EQ(shell.read(name), before);
  }
  EXPECT_EQ(write_to("notes --force").status, 0);
  EXPECT_THAT(shell.read("notes"), Not(HasSubstr("My notes")));
}

TEST_P(Writing, NeverReplacesAFileThatAnyProgramHasLocked) {
  const Finished run =
      shell.run("sqlite3 busy 'CREATE TABLE t (x); BEGIN IMMEDIATE' '.shell ludex " + GetParam() +
                " busy --force'");
  EXPECT_THAT(run.err, HasSubstr("is using it"));
  EXPECT_THAT(shell.read("busy"), StartsWith("SQLite"));
}

INSTANTIATE_TEST_SUITE_P(EveryCommand, Writing,
                         testing::Values("diagram game.txt -o", "convert game.txt --to pgn -o",
                                         "convert game.txt --to transcript -o",
                                         "convert game.txt --to wthor -o",
                                         "convert game.txt --to npz -o",
                                         "selfplay othello --bot random --games 1 -o",
                                         "standings examples/club.pgn game.txt --html"));

TEST(NewFiles, AreSyncedBeforeTheyTakeTheirName) {
  const Shell shell;
  // LeakSanitizer cannot work under a tracer.
  const Finished run = shell.run(
      "ASAN_OPTIONS=detect_leaks=0 strace -qq -e trace=fsync,/^rename -o calls ludex convert "
      "examples/club.pgn --to sgf -o new && grep -oE '^(fsync|rename)' calls");
  if (run.err.find("PTRACE") != std::string::npos) GTEST_SKIP() << "programs cannot be traced here";
  EXPECT_EQ(run.out, "fsync\nrename\nfsync\n");
}

TEST(NewFiles, LeaveNothingWhenTheProgramIsKilled) {
  const Shell shell;
  const Finished run = shell.run(
      "mkdir in; mkfifo games; ludex convert games --to ggf -o in/out & exec 3>games; yes f5d6 | "
      "head -n 99999 >&3; kill -9 $!; wait; ls -A in");
  EXPECT_EQ(run.out, "");
}

TEST(NewFiles, AreWrittenThroughALink) {
  const Shell shell;
  shell.prepare("mkdir kept; ln -s kept/games link; ludex convert --to transcript -o link", "f5");
  EXPECT_EQ(shell.read("kept/games"), "f5\n");
}

TEST(MatchLogs, ReplaceOnlyLogs) {
  const Shell shell;
  const std::string match = "ludex match othello --bot random --bot greedy --games 2 --log .";
  EXPECT_EQ(shell.run(match + " && " + match).status, 0);
  shell.write("game-000002.log", "My diary\n");
  EXPECT_THAT(shell.run(match).err, HasSubstr("not a log of a match"));
  EXPECT_EQ(shell.read("game-000002.log"), "My diary\n");
}

}  // namespace
}  // namespace ludex::test
