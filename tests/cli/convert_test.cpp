#include <nlohmann/json.hpp>
#include <sstream>

#include "games/othello/reference.h"
#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

using nlohmann::json;

struct Capacity {
  std::string format;
  bool header;
  bool starts;
  bool endings;
  bool komi;
  bool anti;
};

/// A record in our own format of a random game that the format should hold without change.
json random_record(const Capacity& holds, Rng& rng) {
  PlainOthello game =
      holds.starts && rng.below(2) == 0 ? PlainOthello::strewn(rng) : PlainOthello::start('a');
  if (holds.starts && rng.below(2) == 0) game = game.passed();
  json play{{"start", game.cells + ' ' + game.mover}};
  std::string moves;
  int square = 0;
  for (std::uint32_t left = 1 + rng.below(150); left > 0 && (square = game.play_random(rng)) >= 0;
       --left) {
    moves += {static_cast<char>('a' + square % 8), static_cast<char>('1' + square / 8)};
  }
  play["moves"] = moves;
  if (holds.komi && rng.below(3) == 0) play["komi"] = rng.below(20) / 2.0 - 5;
  if (holds.anti && rng.below(3) == 0) play["anti"] = true;

  json record{{"version", 1}, {"game", "othello"}, {"players", {"???", "???"}}, {"play", play}};
  if (!holds.header) return record;
  const std::vector<std::string> names{"Ann",    "x]B[a1",  "a\\",      "\"q\"] [x",
                                       "100%5D", "(;GM[2]", "{x} ; #1", "Zoë, J"};
  record["players"] = {rng.pick(names), rng.pick(names)};
  if (!game.moves().empty() || !game.passed().moves().empty()) {
    const std::vector<std::string> endings{"recorded", "resigned", "timeout"};
    record["recorded"] = {{"winner", 1 + rng.below(2)},
                          {"ending", holds.endings ? rng.pick(endings) : "recorded"}};
  }
  return record;
}

std::vector<json> verdicts(const std::string& lines) {
  std::vector<json> all;
  std::istringstream stream(lines);
  for (std::string line; std::getline(stream, line);) {
    json& verdict = all.emplace_back(json::parse(line));
    verdict.erase("recorded");
    verdict.erase("tags");
  }
  return all;
}

TEST(ConvertCommand, RandomGamesSurviveEveryFormat) {
  Rng rng(1, "round trips");
  for (const Capacity& holds : {Capacity{"jsonl", true, true, true, true, true},
                                {"ggf", true, true, true, true, true},
                                {"sgf", true, true, true, true, false},
                                {"pgn", true, true, true, false, false},
                                {"wthor", true, false, false, false, false},
                                {"transcript", false, false, false, false, false}}) {
    std::string records;
    for (int game = 0; game < 100; ++game) records += random_record(holds, rng).dump() + '\n';
    const Shell shell;
    const Finished before = shell.run("ludex judge --json", records);
    const Finished after = shell.run(
        "ludex convert -o out --to " + holds.format + " && ludex judge --json out", records);
    ASSERT_EQ(before.status + after.status, 0) << holds.format << before.err << after.err;
    const std::vector<json> expected = verdicts(before.out);
    const std::vector<json> actual = verdicts(after.out);
    ASSERT_EQ(actual.size(), 100) << holds.format;
    for (std::size_t game = 0; game < actual.size(); ++game)
      ASSERT_EQ(actual[game], expected[game]) << holds.format;
  }
}

TEST(ConvertCommand, EveryGameSurvivesOurOwnFormat) {
  const Shell shell;
  for (const std::string game : {"roshambo", "othello", "velmar"}) {
    for (const std::string form : {"", " --json", " --explain"}) {
      const std::string file = " examples/" + game + ".txt";
      EXPECT_EQ(shell.run("ludex convert --to jsonl" + file + " | ludex judge" + form).out,
                shell.run("ludex judge" + form + file).out);
    }
  }
}

TEST(ConvertCommand, ARecordsOwnCardsWin) {
  const Shell shell;
  ASSERT_EQ(shell
                .run("ludex convert --to jsonl --cards examples/tidewater.json -o r; ludex cards "
                     "--json >base",
                     "1 Hermit\n1 Oarsman\n0\n0\n0\n0")
                .status,
            0);
  EXPECT_EQ(shell.run("ludex judge r").out, "Player 1\n");
  EXPECT_THAT(shell.run("ludex judge r --cards base").err,
              HasSubstr("the record has its own cards"));
}

TEST(ConvertCommand, SaysWhatAFormatCannotHold) {
  const Shell shell;
  const Finished lossy = shell.run("ludex convert --to ggf", "[Event \"Open\"]\nf5 {hm}");
  EXPECT_EQ(lossy.err,
            "ludex: warning: lost in ggf: comments (1 game)\nludex: warning: lost in ggf: the tag "
            "Event (1 game)\n");
  EXPECT_EQ(lossy.status, 0);
  const std::vector<std::array<std::string, 3>> changes{{"transcript", "b 1 4 6", "standard start"},
                                                        {"pgn", "(;GM[Othello]KM[2];)", "komi"},
                                                        {"sgf", "(;GM[Othello]TY[8a];)", "anti"},
                                                        {"wthor -o g.wtb", "f5", "no result"},
                                                        {"ggf", "en A\nen B\n.", "for Othello"}};
  for (const auto& [format, input, cause] : changes) {
    const Finished run = shell.run("ludex convert --to " + format, input);
    EXPECT_THAT(run.err,
                AllOf(StartsWith("<stdin>:1: error: game 1: not converted"), HasSubstr(cause)));
    EXPECT_EQ(run.out, "");
    EXPECT_EQ(run.status, 1);
  }
}

TEST(ConvertCommand, AFileIsReplacedOnlyByAWholeOne) {
  const Shell shell;
  shell.write("out", "d3\n");
  EXPECT_EQ(shell.run("ludex convert --to transcript -o out", "f5\na1\n").status, 1);
  EXPECT_THAT(
      shell.run("yes f5 | head -n 9000 | (ulimit -f 2; ludex convert --to transcript -o out)").err,
      HasSubstr("cannot write"));
  EXPECT_EQ(
      shell.run("ludex convert --to pgn -o out", std::string("\x14\1\1\1") + std::string(12, 0))
          .status,
      1);
  EXPECT_EQ(shell.run("cat out*").out, "d3\n");
  EXPECT_EQ(shell.run("ludex convert --to transcript -o out --force; cat out*", "F5\na1\n").out,
            "f5\n");
}

TEST(ConvertCommand, ReplacesItsInputOnlyIfForced) {
  const Shell shell;
  shell.prepare("cp examples/club.pgn club; echo f5d6 >bare");
  EXPECT_EQ(shell.run("ludex convert club --to transcript -o ./club").status, 1);
  EXPECT_EQ(shell.read("club"), shell.read("examples/club.pgn"));
  for (const std::string input : {"bare", "<bare", "."})
    EXPECT_THAT(shell.run("ln -f bare a.txt; ludex convert --to transcript -o bare " + input).err,
                HasSubstr("it is an input"));
  EXPECT_EQ(shell.run("ludex convert bare --to ggf -o bare --force").status, 0);
}

TEST(ConvertCommand, IsSilentWhenItsReaderLeaves) {
  const Finished run =
      Shell().run("ludex convert --to ggf | head -1", repeated("f5d6c3\n", 50'000));
  EXPECT_THAT(run.out, StartsWith("(;GM"));
  EXPECT_EQ(run.err, "");
}

}  // namespace
}  // namespace ludex::test
