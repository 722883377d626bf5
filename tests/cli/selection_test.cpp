#include <gmock/gmock.h>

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
  EXPECT_THAT(shell.run("ludex judge sheet --player An").err,
              testing::HasSubstr("no game was selected"));
  for (const char* wrong :
       {"--result win", "--result lost", "--number 0", "--number 3-2", "--number -"})
    EXPECT_EQ(shell.run(std::string("ludex judge sheet ") + wrong).status, 2) << wrong;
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
