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

TEST(PlayCommand, TakesBackOnlyWhatTaughtNothing) {
  const Shell shell;
  EXPECT_THAT(shell.run("ludex play roshambo --bot random", "rock\nundo\n").out,
              AllOf(HasSubstr("That move stands"), HasSubstr("Round 2 of 10")));
  shell.write("small", "12 Voidclaw\n");
  const std::string play = "ludex play velmar --bot greedy --deck small --order simultaneous";
  EXPECT_THAT(shell.run(play, "end\nundo\n").out, HasSubstr("That move stands"));
  EXPECT_THAT(shell.run(play, "v l\nundo\nv c\nundo\nundo\n").out,
              AllOf(Not(HasSubstr("Not played")), HasSubstr("There is nothing to take back")));
}

TEST(PlayCommand, ResumesInPlaceWithTheSameBot) {
  const Shell shell;
  shell.prepare("ludex play othello --bot greedy --seat 2 --seed 5 --save g");
  shell.prepare("ludex play roshambo --bot human --rounds 3 --save g", "r\ns\n");
  EXPECT_THAT(shell.run("ludex play othello --resume g", "resign\n").out,
              AllOf(StartsWith("greedy against Player 2, with --seed 5."),
                    HasSubstr("Player 2 resigned. greedy wins.")));
  EXPECT_THAT(shell.run("ludex play roshambo --resume g", "r\ns\nr\np\n").out,
              HasSubstr("Player 1 wins, 2 to 1."));
  EXPECT_THAT(shell.run("wc -l <g; ludex judge g").out,
              AllOf(StartsWith("2\n"), HasSubstr("4-1, Black wins by resignation"),
                    HasSubstr("WINNER: Player 1")));
  EXPECT_THAT(shell.run("ludex play othello --resume g").err, HasSubstr("no unfinished game"));
}

TEST(PlayCommand, ASavedGameShowsNoDeckUntilItEndsAndResumesWithTheSameDeal) {
  const Shell shell;
  const std::string play = "ludex play velmar --bot human --deck examples/swarm.deck ";
  const auto decks = [&](const char* file) {
    const std::string line = shell.read(file);
    return line.substr(line.find("\"decks\""), line.find("\"moves\"") - line.find("\"decks\""));
  };
  shell.prepare(play + "--seed 1 --save one", "end\nend\nend\n");
  shell.prepare(play + "--seed 2 --save other", "end\nend\nend\n");
  EXPECT_EQ(decks("one"), decks("other"));
  EXPECT_THAT(shell.run("ludex play velmar --resume one").err, HasSubstr("under other options"));
  shell.prepare(play + "--resume one", repeated("end\n", 9));
  shell.prepare(play + "--seed 1 --save whole", repeated("end\n", 12));
  EXPECT_EQ(shell.read("one"), shell.read("whole"));
  EXPECT_NE(decks("one"), decks("other"));
}

TEST(PlayCommand, BeginsFromARecordOrAPosition) {
  const Shell shell;
  shell.write("games", "c4\nf5d6c5f4e3f6g5e6e7\n");
  const std::string play = "ludex play othello --from games --number 2 ";
  EXPECT_THAT(shell.run(play).err, HasSubstr("that game is over"));
  EXPECT_THAT(shell.run(play + "--at 10").err, HasSubstr("only 9 moves"));
  EXPECT_THAT(shell.run(play + "--at 8", "e7\n").out, HasSubstr("Player 1 wins, 64 to 0."));
  EXPECT_THAT(shell.run("ludex play othello --from games").out,
              StartsWith("best against Player 2"));
  const std::string position =
      "ludex play roshambo --from 'fen seat=1 round=10 score=9,0 last=rock,scissors' ";
  EXPECT_THAT(shell.run(position, "r\n").out, HasSubstr("Player 1 wins"));
  EXPECT_THAT(shell.run(position + "--save g").err, HasSubstr("has no record"));
}

TEST(PlayCommand, AFlagFallsWhileThePersonThinksAndAResumedGameKeepsItsClocks) {
  const Shell shell;
  EXPECT_THAT(shell
                  .run("mkfifo keys; ludex play othello --move-time 50 --save g <>keys; "
                       "ludex judge g")
                  .out,
              AllOf(HasSubstr("Player 1 ran out of time. best wins."), HasSubstr("wins on time")));
  shell.prepare("ludex play othello --bot human --clock 600+3600 --save h", "f5\n");
  EXPECT_THAT(shell.run("ludex play othello --resume h").out,
              testing::ContainsRegex("you have (10:00|9:5.), they have (70:00|69:5.)"));
}

TEST(PlayCommand, AnOutsideBotPlaysPastAnUndoAndItsCommandIsNeverTakenFromAFile) {
  const Shell shell;
  for (const std::string protocol : {"ugi", "gtp", "nboard"}) {
    const Finished run = shell.run("ludex play othello --save " + protocol + " --bot '" + protocol +
                                       ":ludex engine othello --bot greedy --protocol " + protocol +
                                       "' && ludex judge " + protocol,
                                   "f5\nundo\nd3\n");
    EXPECT_THAT(run.out, HasSubstr("3-3, unfinished")) << protocol << run.err;
  }
  EXPECT_THAT(shell.run("ludex play othello --resume ugi").err, HasSubstr("say with --bot"));
}

TEST(PlayCommand, AResumedBotDoesNotRepeatItsThrows) {
  const Shell shell;
  shell.prepare("ludex play roshambo --bot Bob=random --seed 5 --rounds 99 --save g",
                repeated("r\n", 20));
  shell.prepare("ludex play roshambo --resume g", repeated("r\n", 20));
  const std::string line = shell.read("g");
  const std::string throws = line.substr(line.find(std::string(40, 'r')) + 43, 40);
  EXPECT_NE(throws.substr(0, 20), throws.substr(20));
  EXPECT_THAT(line, HasSubstr(R"(["Player 1","Bob"])"));
}

TEST(PlayCommand, ResumingChangesOnlyItsOwnLine) {
  const Shell shell;
  shell.prepare("ludex play othello --bot human --seed 1 --save one", "f5\n");
  const std::string line = replaced(shell.read("one"), "\n", "");
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    shell.write("g", "\xef\xbb\xbf# Ours" + end + line + end + end + line + end + line + end);
    shell.prepare("ludex play othello --resume g --number 2", "d6\n");
    EXPECT_EQ(shell.read("g"), "\xef\xbb\xbf# Ours" + end + line + end + end +
                                   replaced(line, "f5", "f5d6") + end + line + end);
  }
}

TEST(PlayCommand, ResumesNothingThatItWouldSpoil) {
  const Shell shell;
  shell.write(
      "komi",
      R"({"version":1,"game":"othello","players":["A","B"],"play":{"moves":"f5","komi":2}})");
  EXPECT_THAT(shell.run("ludex play othello --resume komi --bot greedy").err, HasSubstr("--from"));
  // As 0.1.0 saved it, without its length.
  shell.write(
      "old",
      R"({"version":1,"game":"roshambo","players":["Player 1","Player 2"],"tags":{"Seed":"1"},)"
      R"("play":{"languages":["en","en"],"throws":["rr","ss"],"finished":false}})");
  EXPECT_THAT(shell.run("ludex play roshambo --resume old").err, HasSubstr("with --rounds"));
  EXPECT_THAT(shell.run("ludex play roshambo --resume old --rounds 50").out,
              HasSubstr("Round 3 of 50"));
}

TEST(PlayCommand, UndoGainsNoTimeAndTheMarginIsKept) {
  const Shell shell;
  shell.prepare("ludex play othello --bot greedy --clock 600+3600 --margin 5000 --save g",
                "f5\nundo\nf5\nundo\n");
  shell.prepare("ludex play othello --resume g");
  EXPECT_THAT(shell.read("g"),
              testing::ContainsRegex("margin=5000 left=(600000|5.....),(600000|5.....)\""));
}

TEST(PlayFrom, MarksTheMovesThatThePlayerDidNotChoose) {
  const Shell shell;
  shell.write("openings", "f5d6c3\nf5f6e6f4\n");
  shell.prepare("ludex play othello --bot random --from openings --number 2 --save x.jsonl",
                "quit\n");
  EXPECT_THAT(shell.read("x.jsonl"), HasSubstr(R"("ImposedMoves":"4")"));
}

}  // namespace
}  // namespace ludex::test
