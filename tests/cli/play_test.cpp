#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

TEST(PlayCommand, ATypoAsksAgainAndTheEndOfInputLeavesCleanly) {
  const Finished run =
      Shell().run("ludex play othello --bot random --seed 1", "z9\na1\nhelp\nmoves\nf5\n");
  EXPECT_THAT(run.out,
              AllOf(HasSubstr("Not played: 'z9' is not a square"),
                    HasSubstr("a1 is illegal: it flips no disc"), HasSubstr("d3, c4, f5 or e6\n"),
                    HasSubstr(" 3  .  .  .  *  ."), HasSubstr("random: ")));
  EXPECT_EQ(run.status, 0);
}

TEST(PlayCommand, TwoPeopleUndoAndSave) {
  const Shell shell;
  EXPECT_THAT(shell
                  .run("ludex play othello --bot human --save g",
                       "f5\nf6\nundo\nf5\nd6\nc5\nf4\ne3\nf6\ng5\ne6\ne7\n")
                  .out,
              HasSubstr("Player 1 wins, 64 to 0."));
  EXPECT_EQ(
      shell.run("ludex play othello --bot human --save g >/dev/null; ludex judge g", "f5\nquit\n")
          .out,
      "Game #1: Player 1 vs Player 2, 64-0, Black wins\nGame #2: Player 1 vs Player 2, 4-1, "
      "unfinished\n");
  shell.write("notes", R"({"version":1})");
  EXPECT_EQ(shell.run("ludex play othello --save notes").status, 1);
  EXPECT_EQ(shell.read("notes"), R"({"version":1})");
}

TEST(PlayCommand, RoshamboIsShortAndTakesAnyLanguage) {
  const Finished run =
      Shell().run("ludex play roshambo --bot human", repeated("Kámen\nチョキ\n", 10));
  EXPECT_THAT(run.out, AllOf(HasSubstr("Round 10 of 10."), HasSubstr("Player 1 wins, 10 to 0.")));
}

TEST(PlayCommand, VelmarTakesDecksAndReplaysItsRecord) {
  const Shell shell;
  shell.write("big", "12 Guardian\n");
  shell.write("small", "12 Voidclaw\n");
  const Finished run = shell.run("ludex play velmar --bot greedy --deck big --deck small --save g",
                                 "hint\nv l\nv c\nend\nv c\nv r\n" + repeated("end\n", 5));
  EXPECT_THAT(run.out, AllOf(HasSubstr("Try "), HasSubstr("only 0 energy is left"),
                             HasSubstr("Player 2 wins, 2 to 1.")));
  EXPECT_THAT(shell.run("ludex judge --explain g").out,
              HasSubstr("Voidclaw@center Voidclaw@right\n"));
  EXPECT_THAT(shell.run("sed s/Voidclaw@left/Guardian@left/ g | ludex judge").err,
              HasSubstr("move 2 is illegal: Guardian is not in the hand"));
}

TEST(PlayCommand, TheSeedRepeatsAGame) {
  const std::string script = "yes end | ludex play velmar --bot mcts:iterations=20 --seed ";
  EXPECT_EQ(Shell().run(script + "3").out, Shell().run(script + "3").out);
  EXPECT_THAT(Shell().run(script + "3").out, HasSubstr("with --seed 3."));
}

TEST(PlayCommand, AWrongBotOrOptionIsAWrongCall) {
  for (const char* call : {"othello --bot bset", "othello --bot best:plies=3",
                           "roshambo --rounds 0", "velmar --order random"}) {
    EXPECT_EQ(Shell().run(std::string("ludex play ") + call).status, 2) << call;
  }
}

TEST(PlayCommand, ASignalLosesNoMove) {
  for (const std::string signal : {"INT", "TERM", "HUP"}) {
    const Finished run = Shell().run(R"(set -m; mkfifo keys
      ludex play othello --bot human --save g <keys >out & exec 3>keys
      printf 'f5\nd6\nmoves\n' >&3; until grep -q 'c3, c4' out; do sleep 0.05; done
      kill -)" + signal + " $!; wait; ludex judge g");
    EXPECT_EQ(run.out, "Game #1: Player 1 vs Player 2, 3-3, unfinished\n") << signal;
  }
}

TEST(PlayCommand, ManyMaySaveToOneFile) {
  const Finished run = Shell().run(
      "for n in $(seq 12); do echo f5 | ludex play othello --bot human --save g >/dev/null & done; "
      "wait; ludex judge g | grep -c 4-1");
  EXPECT_EQ(run.out, "12\n");
}

TEST(PlayCommand, SavesBesideItsLimitAndRefusesAPipe) {
  const Shell shell;
  const std::string play = "echo f5 | timeout 60 ludex play othello --bot human --save ";
  EXPECT_THAT(shell.run("mkfifo pipe; " + play + "pipe").err, HasSubstr("only in a plain file"));
  shell.prepare(play + "g; yes '' | head -c $((64 * 1024 * 1024 - 1 - $(wc -c <g))) >>g");
  EXPECT_EQ(shell.run(play + "g >/dev/null && grep -c f5 g").out, "2\n");
  const Finished full = shell.run(play + "g");
  EXPECT_EQ(full.out, "");
  EXPECT_THAT(full.err, HasSubstr("64 MiB"));
}

}  // namespace
}  // namespace ludex::test
