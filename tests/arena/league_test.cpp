#include <nlohmann/json.hpp>

#include "process/sandbox_fixture.h"
#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

const std::string league =
    "ludex match othello --roster roster --games 6 --json --seed 5 --no-sandbox ";
const std::string founders = "ada=random\nbo=greedy\ncy=beginner\n";

TEST(League, ALateEntrantPlaysOnlyItsOwnGames) {
  const Shell shell;
  shell.write("roster", founders);
  shell.prepare(league + "--db x.db --log logs");
  shell.write("roster", "# late\r\nal = casual\r\n" + founders);
  const Finished late = shell.run(league + "--db x.db --log logs");
  EXPECT_EQ(shell.run("ls logs/game-* | wc -l").out, "36\n");
  EXPECT_THAT(shell.run(league + "--db x.db --memory-limit 99").err, HasSubstr("other settings"));
  EXPECT_THAT(late.err, AllOf(HasSubstr("'al' enters"), HasSubstr("reused 18 games")));
  EXPECT_EQ(late.out, shell.run(league).out);
  EXPECT_EQ(shell.run("sqlite3 x.db 'SELECT count(*) FROM games; PRAGMA user_version'").out,
            "36\n2\n");
}

TEST(League, AnOldVersionsGamesAreKeptButDoNotCount) {
  const Shell shell;
  shell.prepare("mkdir dee; cp examples/bots/plain.py dee");
  shell.write("roster",
              "Autumn;;;\nName;Bot;Folder;E-mail\nada;random\nbo;greedy\ndee;ugi:python3 "
              "plain.py;dee;d@x\n");
  const std::string command = league + "--move-time 60000 --db x.db";
  shell.prepare(command + "; echo 1 >dee/weights");
  EXPECT_THAT(shell.run(command).err,
              AllOf(HasSubstr("'dee' has changed"), HasSubstr("reused 6 games")));
  const Finished table = shell.run("ludex standings x.db --json");
  EXPECT_EQ(nlohmann::json::parse(table.out).at("games"), 18);
  EXPECT_THAT(table.err, Not(HasSubstr("has only")));
  EXPECT_THAT(shell.run("rm dee/weights;" + command).err, HasSubstr("reused 18 games"));
}

TEST(League, AChangeInWhatABotImportsMakesANewVersion) {
  const Shell shell;
  shell.prepare(
      "mkdir -p dee/brain; touch dee/brain/__init__.py dee/brain/weights.py dee/notes.py;"
      "echo 'from brain import weights' >dee/helper.py;"
      "(echo 'import helper  '; cat examples/bots/plain.py) >dee/bot.py");
  shell.write("roster", "ada=random\ndee=ugi:python3 dee/bot.py\n");
  const std::string command = league + "--move-time 60000 --db x.db";
  ASSERT_EQ(shell.run(command).status, 0);
  EXPECT_THAT(shell.run("echo '# unused' >dee/notes.py;" + command).err,
              HasSubstr("reused 6 games"));
  EXPECT_THAT(shell.run("echo 'BIAS = 1' >dee/brain/weights.py;" + command).err,
              AllOf(HasSubstr("'dee' has changed"), Not(HasSubstr("reused"))));
}

TEST_F(Sandbox, ARostersBotImportsFromItsOwnFolderAndNoOther) {
  const Shell shell;
  shell.prepare(
      "mkdir own class; touch own/helper.py class/helper.py;"
      "(echo 'import helper'; cat examples/bots/plain.py) | tee own/bot.py >class/spy.py; cp "
      "examples/bots/plain.py class/ada.py");
  shell.write(
      "roster",
      "own=ugi:python3 own/bot.py\nspy=ugi:python3 class/spy.py\nada=ugi:python3 class/ada.py\n");
  const Finished run = shell.run(
      "ludex match roshambo --rounds 2 --roster roster --games 2 --move-time 60000 --json");
  EXPECT_THAT(run.out, AllOf(HasSubstr(R"("not_started":["spy"])"), HasSubstr(R"("games":2)")));
  EXPECT_THAT(run.err, AllOf(HasSubstr("No module named 'helper'"),
                             HasSubstr("does not show 'spy' the file 'class/helper.py'")));
}

TEST_F(Sandbox, ALeaguesSeedIsKeptFromItsBots) {
  const Shell shell;
  shell.write("roster", "name,bot,folder\nada,ugi:python3 bot.py,.\nbo,greedy\n");
  EXPECT_THAT(shell.run("ludex match velmar --roster roster --db x.db").err,
              HasSubstr("'ada' could read 'x.db'"));
  shell.write("roster", "ada=ugi:env -C bots python3 bot.py\nbo=greedy\n");
  EXPECT_THAT(shell.run("mkdir bots; ludex match velmar --roster roster --log bots/logs").err,
              HasSubstr("'ada' could read 'bots/logs'"));
}

TEST_F(Sandbox, ARostersJavaBotMayHaveSeveralSourceFiles) {
  const Shell shell;
  shell.write("Pick.java", R"(class Pick { static String move() { return "rock"; } })");
  shell.write("Bot.java", R"(public class Bot { public static void main(String[] words) {
    for (var lines = new java.util.Scanner(System.in); lines.hasNext();) {
      String word = lines.next();
      if (word.equals("ugi")) System.out.println("ugiok");
      if (word.equals("isready")) System.out.println("readyok");
      if (word.equals("go")) System.out.println("bestmove " + Pick.move());
    } } })");
  shell.write("roster", "ben=ugi:java Bot\nbo=greedy\n");
  const Finished run = shell.run(
      "javac *.java && ludex match roshambo --rounds 2 --roster roster --games 2 --move-time 60000 "
      "--startup-time 60000");
  EXPECT_THAT(run.out, AllOf(HasSubstr("2 games"), Not(HasSubstr("forfeited"))));
}

TEST(League, AFolderThatACommandNamesIsPartOfTheBot) {
  const Shell shell;
  shell.write("roster", "ada=random\ndee=ugi:env -C dee python3 plain.py\n");
  const std::string command = league + "--move-time 60000 --db x.db";
  shell.prepare("mkdir dee; cp examples/bots/plain.py dee;" + command);
  EXPECT_THAT(shell.run("echo f5 >dee/book.txt;" + command).err, HasSubstr("'dee' has changed"));
}

TEST(League, GoesOnUnderTheEditionThatItBeganWith) {
  const Shell shell;
  shell.write("roster", "a=random\nb=greedy\n");
  const std::string command =
      "ludex match velmar --set expansion --roster roster --no-sandbox --db x.db --games ";
  const std::string newer = "; ludex convert x.db --to jsonl | grep -c '\"edition\":2'";
  EXPECT_EQ(shell.run(command + "2 >&2" + newer + "; rm x.db").out, "2\n");
  shell.prepare(command +
                "2 --edition 1; sqlite3 x.db \"DELETE FROM settings WHERE name = '--edition'\"");
  const Finished resumed = shell.run(command + "4 >&2" + newer);
  EXPECT_THAT(resumed.err, AllOf(HasSubstr("reused 2 games"), HasSubstr("4 games counted")));
  EXPECT_EQ(resumed.out, "0\n");
}

TEST(League, CountsAllItsGamesWhateverThisRunAsksFor) {
  const Shell shell;
  const std::string command =
      "ludex match othello --roster roster --no-sandbox --seed 1 --db x.db --games ";
  shell.write("roster", "a=greedy\nb=random\n");
  shell.prepare(command + "40");
  shell.write("roster", "a=greedy\nb=random\nc=best:depth=1\n");
  const Finished run = shell.run(command + "2");
  const Finished table = shell.run("ludex standings x.db");
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.out, AllOf(StartsWith(table.out), HasSubstr("44 games"),
                             testing::ContainsRegex("\n +1 +c ")));
  EXPECT_EQ(table.err, "");
}

TEST(League, ARosterPastTheLimitIsRefusedBeforeAnyFileIsRead) {
  // Reading its bots' file would never end.
  const Finished run =
      Shell().run("mkfifo pipe; seq -f 'bot%g=ugi:./pipe' 501 >roster; timeout 60 " + league);
  EXPECT_THAT(run.err, HasSubstr("roster:501:1: error: a roster has at most 500 bots"));
}

TEST(League, TheRestPlayOnWithoutABotThatCannotStart) {
  const Shell shell;
  shell.write("roster", founders + "dee=ugi:./missing\neve=ugi:sh -c 'echo oops >&2'\nfay=bset\n");
  const Finished run = shell.run(league);
  EXPECT_THAT(run.err,
              AllOf(HasSubstr("'dee' cannot start"), HasSubstr("oops"), HasSubstr("'best'?")));
  EXPECT_THAT(run.out,
              AllOf(HasSubstr(R"("not_started":["dee","eve","fay"])"), HasSubstr(R"("games":18)")));
  EXPECT_EQ(run.status, 1);
}

TEST(League, EachBotIsToldItsOwnClock) {
  const Shell shell;
  shell.prepare("mkdir a b; for d in a b; do cp " + source_path("tests/arena/mock_bot.py") +
                " $d; done");
  shell.write("roster",
              "name,bot,clock,move_time,folder\na,ugi:python3 mock_bot.py tells,90+2,,a\n"
              "b,ugi:python3 mock_bot.py tells,,70000,b\n");
  shell.prepare(
      "ludex match roshambo --roster roster --games 2 --rounds 1 --threads 1 --no-sandbox");
  EXPECT_THAT(shell.read("a/heard"),
              HasSubstr("go p1time 90000 p2time 70000 p1inc 2000 p2inc 0\n"));
  EXPECT_THAT(shell.read("b/heard"), HasSubstr("go movetime 70000\n"));
}

TEST(League, ShardsGiveTheStatisticsOfOneRunAsBotsEnter) {
  const Shell shell;
  const std::string shards = "for k in 1 2 3; do " + league + "--shard $k/3 --db $k.db; done";
  shell.write("roster", founders);
  shell.prepare(shards);
  shell.write("roster", founders + "al=casual\n");
  shell.prepare(shards);
  const Finished merged = shell.run("ludex standings 3.db 1.db 2.db --json");
  auto whole = nlohmann::json::parse(shell.run(league).out);
  whole.erase("not_started");
  EXPECT_EQ(nlohmann::json::parse(merged.out), whole);
  EXPECT_EQ(whole.at("duels").size(), 6);
  EXPECT_EQ(merged.err, "");
  EXPECT_EQ(shell.run("for k in 1 2 3; do sqlite3 $k.db 'SELECT 1 FROM games'; done | wc -l").out,
            "36\n");
  EXPECT_THAT(shell.run("ludex standings 1.db 2.db").err, HasSubstr("missing shard 3/3"));
}

TEST(League, ShardsOfADuelThatRepeatsItselfGiveItsPairsToo) {
  const Shell shell;
  const std::string duel =
      "ludex match othello --bot z=best:depth=1 --bot a=best:depth=2 --opening-moves 2 --games 60 ";
  shell.prepare("for k in 1 2 3; do " + duel + "--shard $k/3 --db $k.db; done");
  const std::string whole = shell.run(duel).out;
  ASSERT_THAT(whole, HasSubstr("Distinct pairs"));
  EXPECT_THAT(shell.run("ludex standings 2.db 3.db 1.db --pairs").out,
              testing::EndsWith(whole.substr(whole.find("z against a"))));
}

TEST(League, FaultsAreNamed) {
  const Shell shell;
  for (const auto& [roster, fault] : std::map<std::string, std::string>{
           {"a=random\nA=greedy\n", "roster:2:1: error: 'A' is on line 1 too"},
           {"bot,clock\nrandom,soon\ngreedy\n", "roster:2:1: error: expected seconds"},
           {"bot,clok\nrandom\ngreedy\n", "did you mean 'clock'?"},
           {"name,bot\na,mcts:iterations=9,c=1\nb,greedy\n", "needs quotes"},
           {"random\n", "at least two"}}) {
    shell.write("roster", roster);
    EXPECT_THAT(shell.run(league).err, HasSubstr(fault));
  }
  shell.write("roster", founders);
  shell.prepare("ludex match othello --bot random --bot greedy --games 2 --db x.db");
  EXPECT_THAT(shell.run(league + "--db x.db").err, HasSubstr("a league needs a new file"));
}

}  // namespace
}  // namespace ludex::test
