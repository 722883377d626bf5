#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

std::string end_of_connect_four(std::string_view columns) {
  std::string keys;
  for (const char column : columns) keys += {column, '\n'};
  return Shell()
      .run("connect_four play connect-four --bot human --save g >/dev/null; connect_four judge g",
           keys)
      .out;
}

TEST(ConnectFour, IsWonByFourInAnyLineAndNoneWraps) {
  for (const char* won : {"1212121", "1122334", "12234334744", "76654554144"})
    EXPECT_THAT(end_of_connect_four(won), HasSubstr("1-0, Player 1 wins")) << won;
  // Two discs at the top of a column, and two at the foot of the next.
  EXPECT_THAT(end_of_connect_four("212111171"), HasSubstr("unfinished"));
  EXPECT_THAT(end_of_connect_four("121212212121343434434343565656656565777777"),
              HasSubstr("0-0, a tie"));
}

TEST(ConnectFour, RunsInAMatchOverUgiAndIsNotInLudex) {
  const Shell shell;
  const Finished run = shell.run(
      "connect_four match connect-four --games 4 --db t.db --bot random "
      "--bot 'engine=ugi:connect_four engine connect-four --bot ismcts:iterations=300' >/dev/null "
      "&& connect_four judge t.db | grep -c 'engine wins'");
  EXPECT_EQ(run.out, "4\n") << run.err;
  EXPECT_THAT(shell.run("ludex judge t.db").err, HasSubstr("unknown game 'connect-four'"));
  EXPECT_THAT(shell.run("connect_four generate connect-four --out x").err, HasSubstr("no contest"));
}

}  // namespace
}  // namespace ludex::test
