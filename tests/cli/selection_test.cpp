#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

class Selecting : public testing::Test {
 protected:
  Selecting() {
    shell.write("sheet",
                "en Ann\nen Bob\nRock Scissors\n-\nen Bob\nen Ann\nRock Scissors\n-\n"
                "en Ann\nen Cy\nRock Rock\n-\nen Cy\nen Bob\nRock Paper\n.\n");
  }

  std::string numbers(const std::string& flags) {
    return shell.run("ludex judge sheet " + flags + " | grep -o '#[0-9]' | tr -d '#\\n'").out;
  }

  Shell shell;
};

TEST_F(Selecting, ByPlayerResultAndNumber) {
  EXPECT_EQ(numbers("--player ann"), "123");
  EXPECT_EQ(numbers("--player Bob --player Ann"), "12");
  EXPECT_EQ(numbers("--player Bob --player Ann --result win"), "2");
  EXPECT_EQ(numbers("--player Ann --result loss,tie"), "23");
  EXPECT_EQ(numbers("--result 2"), "4");
  EXPECT_EQ(numbers("--number 1,3-"), "134");
  EXPECT_EQ(numbers("--number 2-3 --result 1"), "2");
  EXPECT_THAT(shell.run("ludex judge sheet --player Zed").err,
              testing::HasSubstr("no game was selected"));
  for (const char* wrong :
       {"--result win", "--result lost", "--number 0", "--number 3-2", "--number -"})
    EXPECT_EQ(shell.run(std::string("ludex judge sheet ") + wrong).status, 2) << wrong;
}

TEST_F(Selecting, IsTheSameInEveryCommand) {
  const auto game = [](const std::string& black, const std::string& white, int year) {
    return "[Black \"" + black + "\"]\n[White \"" + white + "\"]\n[Date \"" + std::to_string(year) +
           "\"]\n1. f5 d6\n\n";
  };
  shell.prepare("mkdir -p club/old");
  shell.write("club/old/a.pgn", game("Léger Anne", "Roy Marc", 1999));
  shell.write("club/b.pgn",
              game("Roy Marc", "Léger Anne", 2020) + game("Roy Paul", "Roy Marc", 2021));
  for (const auto& [flags, games] : std::map<std::string, int>{{"--player 'anne leger'", 2},
                                                               {"--player marc --years 2000-", 2},
                                                               {"--player marc --colour white", 2},
                                                               {"--player paul --player marc", 1},
                                                               {"--number 2", 1}}) {
    const std::string count = std::to_string(games);
    EXPECT_EQ(shell.run("ludex judge club " + flags + " | wc -l").out, count + '\n') << flags;
    EXPECT_EQ(shell
                  .run("cat club/b.pgn club/old/a.pgn | ludex convert --to transcript " + flags +
                       " | wc -l")
                  .out,
              count + '\n')
        << flags;
    EXPECT_THAT(shell.run("ludex explore club --json " + flags).out,
                StartsWith("{\"games\":" + count))
        << flags;
  }
  for (const std::string command : {"judge", "convert --to sgf", "explore", "puzzles"}) {
    const Finished run = shell.run("ludex " + command + " club --player roy");
    EXPECT_THAT(run.err, HasSubstr("'roy' may be 'Roy Marc' or 'Roy Paul'")) << command;
    EXPECT_EQ(run.status, 2);
  }
}

TEST_F(Selecting, LosesNoInputAndIgnoresOtherNumbersFaults) {
  shell.prepare("ludex convert sheet --to jsonl -o all");
  EXPECT_EQ(shell.run("ludex convert all --to jsonl --player Cy -o all").status, 1);
  EXPECT_EQ(shell.run("wc -l <all; ludex convert all --to jsonl --player Cy | wc -l").out,
            "4\n2\n");
  EXPECT_EQ(shell.run("ludex judge --number 1", "f5d6\nf5a1\n").status, 0);
  EXPECT_EQ(shell.run("ludex judge --number 2", "f5d6\nf5a1\n").status, 1);
}

}  // namespace
}  // namespace ludex::test
