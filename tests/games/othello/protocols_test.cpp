#include <fmt/core.h>

#include <sstream>

#include "games/othello/reference.h"
#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// What the referee says to an engine of this name in a match.
std::string heard_by(const std::string& protocol, const std::string& clock,
                     const std::string& name = "Ludex") {
  const Shell shell;
  shell.write("bot", "tee heard | ludex engine othello --bot greedy --protocol " + protocol +
                         " | sed -u s/Ludex/" + name + "/\n");
  shell.prepare("ludex match othello --threads 1 --games 2 --margin 60000 --bot random --bot 'x=" +
                protocol + ":sh bot' " + clock);
  return shell.read("heard");
}

TEST(EnginesClocks, GtpIsNeverToldOfMoreTimeThanItHas) {
  for (const char* clock : {"--move-time 300", "--clock 0.9"}) {
    EXPECT_THAT(heard_by("gtp", clock),
                AllOf(HasSubstr("time_settings 0 0 1\n"), HasSubstr("time_left black 0 1\n"),
                      Not(testing::ContainsRegex("time_left [a-z]+ [1-9]"))));
  }
  EXPECT_THAT(heard_by("gtp", "--clock 1"),
              AllOf(HasSubstr("time_settings 1 0 0\n"), HasSubstr("time_left black 0 0\n")));
  // Main time and a period add up.
  EXPECT_THAT(heard_by("gtp", "--move-time 2900"), HasSubstr("time_settings 0 2 1\n"));
  EXPECT_THAT(heard_by("gtp", "--move-time 2900", "Edax"), HasSubstr("time_settings 2 0 1\n"));
}

TEST(EnginesClocks, NBoardIsNeverToldOfMoreTimeThanItHas) {
  EXPECT_THAT(heard_by("nboard", "--clock 0.9"), AllOf(HasSubstr("go\n"), Not(HasSubstr("TI["))));
  EXPECT_THAT(heard_by("nboard", "--clock 1.9+0.9"), HasSubstr("TI[1/0]"));
}

TEST(NBoardHints, ComeBestFirst) {
  Rng rng(1, "hints");
  for (int trial = 0; trial < 12; ++trial) {
    PlainOthello game = PlainOthello::start('a');
    std::string commands = "set depth 6\n";
    for (int ply = 0; ply < 20; ++ply) {
      const int square = game.play_random(rng);
      commands += fmt::format("move {:c}{}\n", 'a' + square % 8, 1 + square / 8);
    }
    std::istringstream lines(
        Shell().run("ludex engine othello --protocol nboard", commands + "hint 40\n").out);
    std::vector<double> values;
    for (std::string word, move; lines >> word;) {
      if (word == "search") lines >> move >> values.emplace_back();
    }
    // A slow machine shows shallower lists before the last.
    const std::ptrdiff_t count = std::ssize(game.moves());
    ASSERT_GE(std::ssize(values), count);
    EXPECT_TRUE(std::is_sorted(values.end() - count, values.end(), std::greater())) << commands;
  }
}

}  // namespace
}  // namespace ludex::test
