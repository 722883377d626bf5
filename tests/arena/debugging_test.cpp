#include <gmock/gmock.h>

#include "support/shell.h"

namespace ludex::test {
namespace {

class Debugging : public testing::Test {
 protected:
  Debugging() { shell.write("mock.py", file_content(source_path("tests/arena/mock_bot.py"))); }

  /// Without the times.
  std::string log(const std::string& name) { return shell.run("cut -c10- logs/" + name).out; }

  Shell shell;
};

TEST_F(Debugging, ALogHasEachLineAndTheResult) {
  shell.prepare(
      "ludex match othello --bot 'me=ugi:python3 examples/bots/plain.py' --bot greedy --games 2 "
      "--opening-moves 0 --move-time 9000 --threads 1 --log logs --db games.db");
  EXPECT_THAT(log("start.log"),
              testing::StartsWith("< me: ugi\n> me: option name seed type spin\n"));
  const std::string first = log("game-000001.log");
  EXPECT_THAT(first, testing::HasSubstr("< me: position startpos\n< me: legalmoves d3 c4 f5 e6\n"
                                        "< me: go movetime 9000\n> me: bestmove "));
  EXPECT_THAT(first, testing::HasSubstr("\n# greedy plays "));
  const bool has_won = !shell.run("ludex judge games.db --number 1 --result 1").out.empty();
  const std::string result = has_won ? "win" : "loss";
  EXPECT_THAT(first, testing::HasSubstr("< me: gameover " + result + " score "));
  EXPECT_THAT(first, testing::HasSubstr("! me: That was a " + result + '\n'));
  EXPECT_THAT(log("game-000002.log"), testing::StartsWith("# game 2: greedy against me\n"));
}

TEST_F(Debugging, AForfeitsReasonHasTheLastWords) {
  shell.prepare(
      "ludex match roshambo --bot 'ugi:python3 mock.py crashes' --bot random --games 2 "
      "--move-time 9000 --log logs --db games.db");
  const std::string reason = "crashed: signal 6 (Aborted); its last words: 'about to fall over'";
  EXPECT_THAT(shell.run("ludex judge games.db --json").out, testing::HasSubstr(reason));
  EXPECT_THAT(log("game-000002.log"), testing::HasSubstr(reason));
}

TEST_F(Debugging, ABotThatFloodsOrCannotStartIsLoggedSafely) {
  shell.prepare(
      "ludex match roshambo --bot 'ugi:python3 mock.py junk' --bot random --games 2 --log logs");
  EXPECT_THAT(shell.run("grep -m 1 'J junk' logs/game-000001.log").out,
              testing::EndsWith(": \\xff\\x1b[2J junk\n"));
  shell.prepare("ludex match roshambo --bot 'ugi:python3 mock.py broken' --bot random --log logs");
  EXPECT_THAT(log("start.log"), testing::HasSubstr("No module named 'torch'"));
  const Finished refused = shell.run("ludex match othello --bot random --bot greedy --log mock.py");
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, testing::HasSubstr("mock.py/start.log: error: cannot write"));
}

}  // namespace
}  // namespace ludex::test
