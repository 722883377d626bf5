#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

// The expected figures are those that come with the data.
class OutsideData : public testing::Test {
 protected:
  void SetUp() override {
    if (outside_data("wthor").empty()) GTEST_SKIP() << "the archives are not beside the checkout";
  }

  static std::string run(const std::string& script) {
    const Finished finished = Shell().run("cd '" + outside_data("") + "'; " + script);
    EXPECT_EQ(finished.status, 0) << finished.err;
    return finished.out;
  }
};

TEST_F(OutsideData, Wthor) {
  EXPECT_EQ(run("ludex judge --summary wthor/*"),
            "games: 129259\nfirst player wins: 58457\nsecond player wins: 62888\nties: "
            "7501\nunfinished: 413\ndisagreements: 0\nrejected: 0\n");
}

TEST_F(OutsideData, GgfAndPgn) {
  EXPECT_THAT(
      run("ludex judge --summary ggf/*"),
      AllOf(StartsWith("games: 19\n"), HasSubstr("unfinished: 2\ndisagreements: 0\nrejected: 0")));
  EXPECT_THAT(run("ludex judge --summary pgn/*"),
              AllOf(StartsWith("games: 1276\n"),
                    HasSubstr("unfinished: 9\ndisagreements: 0\nrejected: 0")));
}

TEST_F(OutsideData, Sgf) {
  EXPECT_THAT(run("ludex judge sgf/quarry.sgf"), HasSubstr("47-17, Black wins"));
  EXPECT_THAT(run("ludex judge --json sgf/edax.sgf"),
              AllOf(HasSubstr(R"("finished":false)"), HasSubstr(R"("moves":5,)")));
}

TEST_F(OutsideData, Openings) {
  EXPECT_EQ(run(R"(ludex judge --json openings/* | grep -c '"moves":8,')"), "3623\n");
}

}  // namespace
}  // namespace ludex::test
