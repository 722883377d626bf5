#include <nlohmann/json.hpp>

#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

using nlohmann::json;

json player_in(const std::string& report, const std::string& name) {
  const json players = json::parse(report).at("players");
  return *std::ranges::find(players, json(name),
                            [](const json& player) { return player.at("name"); });
}

class Arena : public testing::Test {
 protected:
  Arena() { shell.write("mock.py", file_content(source_path("tests/arena/mock_bot.py"))); }

  static std::string against_mock(const std::string& mode) {
    return "ludex match roshambo --threads 1 --bot random --bot 'mock=ugi:python3 mock.py " + mode +
           "' ";
  }

  /// Those of the mock's processes, and their children, that are still there after a while.
  [[nodiscard]] std::string survivors() const {
    return shell
        .run(R"sh(alive() { for pid in $(cat pids); do test -e /proc/$pid && echo $pid; done; }
      for try in $(seq 100); do test -z "$(alive)" && break; sleep 0.1; done; alive)sh")
        .out;
  }

  Shell shell;
};

TEST_F(Arena, SwapsSeatsOnTheSameOpening) {
  shell.write("openings", "f5d6c3\nF5 F6 E6 F4\n");
  const Finished run = shell.run(
      "ludex match othello --bot a=random --bot b=random --games 4 --openings openings --db x.db "
      ">&2 && "
      "sqlite3 x.db \"select json_extract(record, '$.players[0]'), "
      "substr(json_extract(record, '$.play.moves'), 1, 6) from games\"");
  EXPECT_THAT(run.out, testing::AnyOf("a|f5d6c3\nb|f5d6c3\na|f5f6e6\nb|f5f6e6\n",
                                      "a|f5f6e6\nb|f5f6e6\na|f5d6c3\nb|f5d6c3\n"));
  EXPECT_EQ(shell
                .run("ludex match velmar --bot random --bot greedy --games 4 --db v.db >&2 && "
                     "sqlite3 v.db "
                     "\"select count(*) from games group by json_extract(record, '$.play.decks')\"")
                .out,
            "2\n2\n");
}

TEST_F(Arena, PlaysRoundRobinsAndGauntletsAlikeOnAnyThreads) {
  const std::string match =
      "ludex match velmar --bot greedy --bot random --bot random --games 6 --json";
  const std::string all = shell.run(match + " --threads 1").out;
  EXPECT_EQ(player_in(all, "random (2)").at("games"), 12);
  EXPECT_EQ(shell.run(match + " --threads 3").out, all);
  const std::string gauntlet = shell.run(match + " --gauntlet").out;
  EXPECT_EQ(player_in(gauntlet, "greedy").at("games"), 12);
  EXPECT_EQ(player_in(gauntlet, "random").at("games"), 6);
}

TEST_F(Arena, ReportsTheMarginAndThePairs) {
  // Greedy answers rock with paper from the second round on.
  const std::string report = shell
                                 .run(
                                     "ludex match roshambo --bot greedy --bot 'ugi:python3 mock.py "
                                     "well' --rounds 50 --games 6 --json")
                                 .out;
  EXPECT_NEAR(player_in(report, "greedy").at("mean_margin").get<double>(), 49, 1);
  EXPECT_EQ(json::parse(report).at("duel").at("pairs"), json({0, 0, 0, 0, 3}));
}

TEST_F(Arena, SprtStopsAtTheSameGameOnAnyThreadsAndAfterAResume) {
  const std::string match = "ludex match velmar --bot greedy --bot random --sprt 0,50 --json";
  const std::string report = shell.run(match + " --threads 1").out;
  EXPECT_EQ(json::parse(report).at("sprt").at("accepted"), "H1");
  EXPECT_EQ(shell.run(match + " --threads 4 --db x.db").out, report);
  EXPECT_EQ(shell.run(match + " --db x.db").out, report);
  EXPECT_EQ(json::parse(shell.run("ludex standings x.db --json").out).at("games"),
            json::parse(report).at("games"));
  EXPECT_THAT(shell.run("ludex match velmar --bot random --bot greedy --sprt -10,40").out,
              HasSubstr("H0 accepted"));
}

TEST_F(Arena, RefusesWrongCalls) {
  for (const auto& [flags, cause] :
       std::map<std::string, std::string>{{"", "at least twice"},
                                          {"--bot gredy", "did you mean 'greedy'"},
                                          {"--bot random --games 3", "must be even"},
                                          {"--bot random --shard 0/2", "K from 1"},
                                          {"--bot random --shard 1/2 --sprt 0,5", "excludes"},
                                          {"--bot random --clock fast", "as in 10+0.1"},
                                          {"--bot gtp:cat", "GTP is for Othello"},
                                          {"--bot \"ugi:cat 'x\"", "quote is left open"}}) {
    const Finished run = shell.run("ludex match velmar --bot random " + flags);
    EXPECT_EQ(run.status, 2) << flags;
    EXPECT_THAT(run.err, HasSubstr(cause));
  }
}

TEST_F(Arena, ABadBotLosesThatGameAndIsRestarted) {
  for (const auto& [mode, reason] : std::map<std::string, std::string>{
           {"crashes", R"json('about to fall over'","StandardError":"about to fall over")json"},
           {"hangs", "ran out of time"},
           {"illegal", "made an illegal move: unknown throw 'lizard'"},
           {"junk", "ran out of time"},
           {"endless", "printed a line of more than 1 MiB"}}) {
    const Finished run = shell.run("rm -f misbehaved x.db; " + against_mock(mode + "-once") +
                                   "--rounds 3 --games 4 --db x.db --json");
    EXPECT_EQ(run.status, 0) << mode;
    EXPECT_EQ(player_in(run.out, "mock").at("forfeits"), 1) << mode;
    EXPECT_EQ(player_in(run.out, "mock").at("games"), 4) << mode;
    EXPECT_THAT(run.err, Not(HasSubstr("\x1b")));
    EXPECT_THAT(shell.run("ludex judge x.db --json | head -1").out,
                AllOf(HasSubstr(R"("ending":"forfeit","winner":1)"), HasSubstr(reason)));
  }
  EXPECT_EQ(survivors(), "");
}

TEST_F(Arena, ABotThatNeverReadsCannotBlockTheReferee) {
  const Finished run = shell.run(against_mock("deaf") + "--rounds 30000 --games 2");
  EXPECT_THAT(run.out,
              HasSubstr("mock forfeited 2 games. In the first, it does not read its input"));
}

TEST_F(Arena, ASlowStartAFloodOfErrorsAndChildrenAreNoFaults) {
  for (const char* mode : {"slow", "floods", "forks"})
    EXPECT_EQ(player_in(shell.run(against_mock(mode) + "--rounds 2 --games 2 --json").out, "mock")
                  .at("forfeits"),
              0)
        << mode;
  EXPECT_EQ(survivors(), "");
}

TEST_F(Arena, TheClockRunsDownAndGainsItsIncrement) {
  const std::string match = against_mock("dawdles") + "--rounds 6 --games 2 --json --clock ";
  EXPECT_EQ(player_in(shell.run(match + "0.5 --margin 500").out, "mock").at("forfeits"), 2);
  EXPECT_EQ(player_in(shell.run(match + "1.5+1").out, "mock").at("forfeits"), 0);
}

TEST_F(Arena, ABotThatCannotStartStopsTheRun) {
  const Finished broken = shell.run(against_mock("broken") + "--db x.db; echo $?; ls");
  EXPECT_THAT(broken.out, AllOf(StartsWith("1\n"), Not(HasSubstr("x.db"))));
  EXPECT_THAT(broken.err,
              AllOf(HasSubstr("'mock' cannot start"), HasSubstr("No module named 'torch'")));
  EXPECT_THAT(shell.run(against_mock("slow") + "--startup-time 100").err,
              HasSubstr("no greeting within 100 ms"));
  EXPECT_THAT(shell.run("ludex match othello --bot random --bot ugi:./absent").err,
              HasSubstr("No such file"));
}

TEST_F(Arena, NoBotOutlivesTheRunner) {
  for (const auto& [signal, status] :
       {std::pair{"INT", "130\n"}, {"TERM", "130\n"}, {"KILL", "137\n"}}) {
    const Finished run = shell.run(
        "rm -f thinking; " + against_mock("forks-and-hangs") +
        "--move-time 500000 >/dev/null & until test -e thinking; do sleep 0.05; done; kill -" +
        signal + " $!; wait $!; echo $?");
    EXPECT_EQ(run.out, status);
    EXPECT_EQ(survivors(), "") << signal;
  }
}

TEST_F(Arena, ABotIsSentOnlyItsView) {
  shell.prepare(
      "ludex match roshambo --bot 'ugi:python3 mock.py well' --bot 'ugi:Hash=16 python3 mock.py "
      "tells' "
      "--rounds 2 --games 2 --threads 1 --move-time 5000");
  EXPECT_THAT(shell.read("heard"),
              StartsWith("ugi\nsetoption name Hash value 16\nisready\nuginewgame\nisready\n"
                         "position fen seat=2 round=1 score=0,0 last=\ngo movetime 5000\n"
                         "position fen seat=2 round=2 score=0,0 last=rock,rock\n"));
}

TEST_F(Arena, OutsideBotsPlayWithoutFault) {
  for (const std::string match :
       {"roshambo --rounds 30 --bot 'x=ugi:python3 examples/bots/plain.py'",
        "othello --start b --bot 'x=ugi:python3 examples/bots/plain.py'",
        "velmar --order simultaneous --bot 'x=ugi:python3 examples/bots/plain.py'",
        "roshambo --rounds 1200 --bot 'x=ugi:ludex engine roshambo --bot greedy'",
        "velmar --order alternating --bot 'x=ugi:ludex engine velmar --bot greedy'",
        "othello --bot 'x=ugi:ludex engine othello --bot greedy'",
        "othello --bot 'x=gtp:ludex engine othello --bot random --protocol gtp'",
        "othello --start c --bot 'x=nboard:depth=2 ludex engine othello --protocol nboard'",
        "othello --bot 'x=gtp:/usr/games/gtp-rhino -l 1'"}) {
    const Finished run =
        shell.run("ludex match " + match + " --bot random --games 8 --move-time 20000 --json");
    ASSERT_EQ(player_in(run.out, "x").at("forfeits"), 0) << run.err;
    EXPECT_EQ(player_in(run.out, "x").at("games"), 8) << match;
  }
}

TEST_F(Arena, CutegamesBotsAreSentTheirOwnSpelling) {
  // It stops at any line that has the usual spelling.
  shell.write("bot", "tee -a heard | sed -u /pass/Q | ludex engine othello --bot greedy\n");
  shell.write("book", "8/8/8/3ox3/3xo3/8/8/8 x\n");
  const std::string match =
      "ludex match othello --threads 1 --move-time 3000 --json --bot random --bot ";
  const Finished good = shell.run(match + "'x=cutegames:sh bot' --start b --games 20");
  EXPECT_EQ(player_in(good.out, "x").at("forfeits"), 0);
  EXPECT_THAT(shell.read("heard"), AllOf(HasSubstr(" 0000"), HasSubstr("position fen x6o/1x4o1/")));
  EXPECT_EQ(shell.run(match + "greedy --openings book --games 2").status, 0);
  EXPECT_THAT(shell.run(match + "'x=ugi:sh bot' --games 8").err,
              HasSubstr("run it as cutegames:COMMAND"));
}

TEST_F(Arena, ClocksAreSentAsEnginesReadThem) {
  shell.write("bot", "tee heard | ludex engine othello --bot greedy --protocol $1\n");
  const auto play = [&](const std::string& protocol, const std::string& clock) {
    return shell
        .run("ludex match othello --threads 1 --games 2 --bot random --bot 'x=" + protocol +
             ":sh bot " + protocol + "' " + clock)
        .err;
  };
  EXPECT_THAT(play("gtp", "--move-time 50000"), HasSubstr("may not have understood the clock"));
  EXPECT_THAT(shell.read("heard"), HasSubstr("time_settings 0 50 1\n"));
  EXPECT_EQ(play("nboard", "--move-time 50000"), "");
  EXPECT_EQ(play("gtp", "--margin 9000"), "");
  EXPECT_THAT(shell.read("heard"),
              AllOf(HasSubstr("time_settings 0 1 1\n"), Not(HasSubstr("time_left"))));
  play("nboard", "--clock 60.5+2.25");
  EXPECT_THAT(shell.read("heard"),
              AllOf(HasSubstr("TI[60/2]"), testing::ContainsRegex("move ..//[0-9]")));
}

TEST_F(Arena, ASignalStopsAnySearch) {
  for (const char* match :
       {"othello --bot best:depth=30", "othello --bot mcts:iterations=999999999",
        "velmar --bot best:iterations=999999999", "velmar --bot flat:time=9999999"}) {
    EXPECT_EQ(shell
                  .run(std::string("timeout --preserve-status -s INT -k 60 1 ludex match ") +
                       match + " --bot random")
                  .status,
              130)
        << match;
  }
}

TEST_F(Arena, RepeatedGamesAreNoEvidence) {
  const Finished run = shell.run(
      "ludex match othello --bot d3=best:depth=3 --bot d4=best:depth=4 --opening-moves 0 --sprt "
      "0,5 --json");
  const json report = json::parse(run.out);
  EXPECT_EQ(report.at("sprt").at("accepted"), nullptr);
  EXPECT_EQ(report.at("duel").at("elo_error"), nullptr);
  EXPECT_THAT(run.err, HasSubstr("only repeat earlier games"));
}

TEST_F(Arena, AForfeitIsToldWithItsReason) {
  for (const std::string game : {"velmar", "roshambo"}) {
    shell.prepare("rm -f x.db; ludex match " + game +
                  " --games 2 --db x.db --bot random --bot 'mock=ugi:python3 mock.py crashes'");
    for (const std::string flag : {"", "--explain", "--summary"})
      EXPECT_THAT(shell.run("ludex judge x.db " + flag).out,
                  AllOf(HasSubstr("mock forfeited: crashed"), Not(HasSubstr("Turn 6"))))
          << game << flag;
    EXPECT_THAT(shell.run("ludex judge x.db --summary").out,
                AllOf(HasSubstr("unfinished: 0\n"), HasSubstr("forfeits: 2\n")));
  }
}

TEST_F(Arena, ASettingThatABotIgnoresGetsAWarning) {
  const std::string match = "ludex match velmar --games 2 --bot random --bot ";
  EXPECT_THAT(shell.run(match + "mcts:depth=3").err, HasSubstr("'mcts' ignores a depth"));
  EXPECT_THAT(shell.run(match + "greedy:time=5").err, HasSubstr("'greedy' takes no budget"));
  EXPECT_EQ(shell.run(match + "mcts:iterations=3").err, "");
}

}  // namespace
}  // namespace ludex::test
