#include <cerrno>

#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

const std::string three_bots = "ludex match othello --bot random --bot greedy --bot other=random ";

class TournamentFile : public testing::Test {
 protected:
  [[nodiscard]] std::string games_in(const std::string& files) const {
    return shell.run("ludex convert --to jsonl " + files + " | sort | cksum").out;
  }

  Shell shell;
};

TEST_F(TournamentFile, AKilledRunEndsAsAnUninterruptedOneDoes) {
  const std::string whole = shell.run(three_bots + "--games 4000 --db whole.db").out;
  shell.prepare("for delay in 0.01 0.02 0.03 0.05 0.08 0.12 0.25 0.3; do timeout -s KILL $delay " +
                three_bots + "--games 4000 --db cut.db; done");
  const Finished resumed = shell.run(three_bots + "--games 4000 --db cut.db");
  EXPECT_EQ(resumed.out, whole);
  EXPECT_THAT(whole, HasSubstr("12000 games counted"));
  EXPECT_EQ(games_in("cut.db"), games_in("whole.db"));
}

TEST_F(TournamentFile, FillsGapsAndExtends) {
  shell.prepare(
      three_bots +
      "--games 10 --db x.db; sqlite3 x.db 'delete from games where number in (0, 7, 29)'");
  EXPECT_THAT(shell.run("ludex standings x.db").err,
              HasSubstr("the run has only 27 of its 30 games"));
  const Finished longer = shell.run(three_bots + "--games 20 --db x.db");
  EXPECT_THAT(longer.err, HasSubstr("reused 27 games"));
  EXPECT_EQ(longer.out, shell.run(three_bots + "--games 20").out);
  EXPECT_THAT(longer.out, StartsWith(shell.run("ludex standings x.db").out));
  EXPECT_EQ(shell.run("cat x.db | ludex judge | wc -l").out, "60\n");
}

TEST_F(TournamentFile, ShardsAddUpToTheSingleRun) {
  shell.prepare(three_bots + "--games 10 --db all.db; for k in 1 2 3 4; do " + three_bots +
                "--games 10 --shard $k/4 --db $k.db; done");
  const std::string expected = shell.run("ludex standings all.db").out;
  const Finished merged = shell.run("ludex standings 1.db 2.db 3.db 4.db");
  EXPECT_EQ(merged.out + merged.err, expected);
  EXPECT_EQ(games_in("?.db"), games_in("all.db"));
  const Finished twice = shell.run("ludex standings 1.db 1.db all.db");
  EXPECT_EQ(twice.out, expected);
  EXPECT_EQ(twice.status, 0);
  EXPECT_THAT(shell.run(three_bots + "--games 20 --shard 2/4 --db 2.db; ludex standings ?.db").err,
              HasSubstr("shard 1/4 has only 8 of its 16 games"));
  EXPECT_THAT(shell.run("ludex standings 1.db 3.db").err, HasSubstr("missing shards 2/4 and 4/4"));
}

TEST_F(TournamentFile, AChangedBotInheritsNothing) {
  const std::string run =
      "ludex match roshambo --rounds 3 --bot random --bot 'ugi:env -C mine python3 bot.py' --games "
      "2 --db x.db";
  const Finished changed = shell.run("mkdir mine; cp examples/bots/plain.py mine/bot.py; " + run +
                                     "; echo '# better' >>mine/bot.py; " + run);
  EXPECT_EQ(changed.status, 1);
  EXPECT_THAT(changed.err, HasSubstr("changed in the files of bot 2"));
  EXPECT_THAT(shell.run(run + " --ignore-hashes").err, HasSubstr("reused 2 games"));
  EXPECT_EQ(shell.run(run).status, 0);
}

TEST_F(TournamentFile, IsLeftWholeWhenItCannotBeUsed) {
  shell.prepare(
      three_bots +
      "--games 2 --db x.db; cp x.db newer.db; sqlite3 newer.db 'pragma user_version = 2';"
      "sqlite3 foreign.db 'create table t(x)'; echo 'my notes' >text.db; printf x >byte.db");
  for (const auto& [flags, cause] :
       std::map<std::string, std::string>{{"--db x.db --seed 2", "seed was '1' and is now '2'"},
                                          {"--db x.db --seed 2 --ignore-hashes", "seed was"},
                                          {"--db x.db --shard 1/2", "shard was '1/1'"},
                                          {"--db x.db --start b", "--start was not given"},
                                          {"--db newer.db", "version 2"},
                                          {"--db foreign.db", "not a tournament file"},
                                          {"--db byte.db", "not a tournament file"},
                                          {"--db text.db", "not a tournament file"}}) {
    const std::string before = shell.run("cksum *.db").out;
    const Finished run = shell.run(three_bots + flags);
    EXPECT_EQ(run.status, 1) << flags;
    EXPECT_THAT(run.err, HasSubstr(cause));
    EXPECT_EQ(shell.run("cksum *.db").out, before) << flags;
  }
}

TEST_F(TournamentFile, HasOneWriterButAnyReaders) {
  const std::string endless = three_bots + "--games 100000000 --threads 1 --db x.db";
  const Finished run = shell.run(
      endless +
      " >/dev/null 2>&1 & until ludex judge x.db 2>/dev/null | grep -q .; do sleep 0.05; done; " +
      endless + "; echo $?; kill $!; wait");
  EXPECT_EQ(run.out, "1\n");
  EXPECT_THAT(run.err, HasSubstr("another match is writing"));
}

TEST_F(TournamentFile, AReaderLeavesAnotherNodesTransactionAlone) {
  shell.prepare(three_bots + "--games 400 --db x.db");
  const std::string whole = games_in("x.db");
  // A copy has no locks, like a file on which another node holds them.
  shell.prepare(
      "mkdir seen; sqlite3 x.db 'PRAGMA cache_size = 1; BEGIN; DELETE FROM games' '.shell cp x.db "
      "x.db-journal seen'");
  const std::string before = shell.run("cksum seen/*").out;
  ASSERT_THAT(before, HasSubstr("x.db-journal"));
  EXPECT_EQ(games_in("seen/x.db"), whole);
  EXPECT_EQ(shell.run("cksum seen/*").out, before);
}

TEST_F(TournamentFile, AChangedModuleOfABotIsAChange) {
  const std::string run =
      "ludex match roshambo --rounds 3 --bot random --bot 'ugi:python3 bot.py' --games 2 "
      "--move-time 60000 --db x.db";
  shell.prepare("touch helper.py; (echo 'import helper'; cat examples/bots/plain.py) >bot.py;" +
                run);
  EXPECT_THAT(shell.run("echo 'x = 1' >helper.py;" + run).err,
              HasSubstr("changed in the files of bot 2"));
}

TEST_F(TournamentFile, SaysWhenTheMachineWasTooBusyToTrustAForfeit) {
  shell.prepare("cp " + source_path("tests/arena/mock_bot.py") + " .");
  const std::string run =
      "ludex match roshambo --rounds 1 --bot random --bot 'ugi:python3 mock_bot.py hangs' --games "
      "2 --threads 1 --move-time 1 --margin 0 --db x.db";
  const std::string doubt = "too busy to trust 2 forfeits";
  EXPECT_THAT(shell
                  .run("taskset -pc $(taskset -pc $$ | grep -o '[0-9]*$') $$; for n in 1 2 3; do "
                       "yes >/dev/null & done; " +
                       run + "; kill $(jobs -p)")
                  .err,
              HasSubstr(doubt));
  EXPECT_THAT(shell.run(run).err, AllOf(HasSubstr("reused 2 games"), HasSubstr(doubt)));
}

TEST_F(TournamentFile, SurvivesAFullDisk) {
  const Finished full = shell.run("ulimit -f 100; " + three_bots + "--games 400 --db x.db");
  EXPECT_EQ(full.status, 1);
  EXPECT_THAT(full.err, AllOf(StartsWith("x.db: error:"), HasSubstr("full")));
  EXPECT_EQ(shell.run("sqlite3 x.db 'pragma integrity_check'").out, "ok\n");
  EXPECT_EQ(shell.run(three_bots + "--games 400 --db x.db").out,
            shell.run(three_bots + "--games 400").out);
}

TEST_F(TournamentFile, OfVersionOneStaysReadable) {
  shell.prepare("sqlite3 old.db", R"(
    PRAGMA application_id = 1282761848; PRAGMA user_version = 1;
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE plan (games INTEGER NOT NULL);
    CREATE TABLE games (number INTEGER PRIMARY KEY, record TEXT NOT NULL, first_seconds REAL NOT NULL, second_seconds REAL NOT NULL);
    INSERT INTO settings VALUES ('shard', '1/1');
    INSERT INTO plan VALUES (1);
    INSERT INTO games VALUES (0, '{"version":1,"game":"othello","players":["a","b"],"recorded":{"winner":1,"ending":"forfeit"},"play":{"moves":"f5"}}', 0, 0);)");
  EXPECT_EQ(shell.run("ludex judge old.db").out, "Game #1: a vs b, 4-1, Black wins by forfeit\n");
}

TEST_F(TournamentFile, DamageIsNamed) {
  shell.prepare(three_bots + "--games 4 --db x.db");
  for (const std::string damage :
       {"update games set record = '' where number = 3",
        "update games set record = '{}' where number = 3",
        "update games set number = 4000000000 where number = 3",
        "update games set number = -1 where number = 3", "delete from plan", "drop table plan",
        "alter table games drop column record"}) {
    const Finished run =
        shell.run("cp x.db bad.db; sqlite3 bad.db \"" + damage + "\"; ludex standings bad.db");
    EXPECT_THAT(run.err, AllOf(HasSubstr("damaged"), Not(HasSubstr("has only")))) << damage;
    EXPECT_EQ(run.status, 1) << damage;
  }
}

TEST_F(TournamentFile, IsNotConvertedOntoItself) {
  const std::string convert = "ludex convert x.db --to pgn -o x.db";
  EXPECT_THAT(shell.run(three_bots + "--games 4 --db x.db; " + convert).err,
              HasSubstr("add --force"));
  const Finished busy = shell.run(three_bots +
                                  "--games 100000000 --threads 1 --db x.db >/dev/null 2>log & "
                                  "until grep -q reused log; do sleep 0.05; done; " +
                                  convert + " --force; kill $!; wait");
  EXPECT_THAT(busy.err, HasSubstr("is using it"));
  EXPECT_THAT(shell.read("x.db"), StartsWith("SQLite"));
  EXPECT_EQ(shell.run(convert + " --force").status, 0);
  EXPECT_THAT(shell.read("x.db"), StartsWith("[Event"));
}

TEST_F(TournamentFile, AFolderWithoutLocksIsNamedAsTheCause) {
  shell.prepare(three_bots + "--games 2 --db x.db");
  for (const int error : {ENOSYS, ENOLCK}) {
    for (const std::string& command :
         {three_bots + "--games 4 --db x.db", std::string("ludex judge x.db")}) {
      EXPECT_THAT(shell.run("without_locks " + std::to_string(error) + ' ' + command).err,
                  HasSubstr("its folder has no file locks"));
    }
  }
}

}  // namespace
}  // namespace ludex::test
