#include "contest/marks.h"

#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

/// One C program, whose `main` has this body, as it is marked on all cases.
nlohmann::json marked(const Shell& shell, const std::string& game, const std::string& body,
                      const std::string& flags = "") {
  shell.prepare("mkdir -p class");
  shell.write("class/ada.c",
              "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\nint main(void) {" +
                  body + "}");
  const Finished run = shell.run("ludex grade " + game +
                                 " --submissions class --no-sandbox --json --seed 7 " + flags);
  return marks_by_name(run.out).at("ada");
}

std::string solving(const std::string& game, const std::string& fault = "") {
  return R"(fflush(stdout); execlp("solution", "solution", ")" + game + "\", \"" + fault +
         "\", NULL);";
}

struct OneFault {
  std::string game, fault, rule, misreading;
};

class OneWrongRule : public testing::TestWithParam<OneFault> {};

INSTANTIATE_TEST_SUITE_P(
    , OneWrongRule,
    testing::Values(OneFault{"othello", "no-up-left", "Flipping up-left", "flipped up-left"},
                    OneFault{"othello", "no-last-row", "The bottom edge", ""},
                    OneFault{"roshambo", "no-reset", "Several games", "carried into the next"},
                    OneFault{"roshambo", "no-synonym", "Hungarian words", ""},
                    OneFault{"velmar", "heals-herself", "Seraphina", "that card too"},
                    OneFault{"velmar", "phalanx-of-three", "Thunderheart", ""}),
    [](const auto& test) { return replaced(test.param.fault, "-", "_"); });

TEST_P(OneWrongRule, CostsItsShareAndLittleMore) {
  const auto& [game, fault, rule, misreading] = GetParam();
  const nlohmann::json marks = marked(Shell(), game, solving(game, fault));
  const auto share = std::ranges::find(marks["shares"], rule, [](const auto& one) {
    return one["name"].template get<std::string>();
  });
  ASSERT_NE(share, marks["shares"].end());
  EXPECT_EQ((*share)["earned"], 0);
  EXPECT_NEAR(marks["mark"].get<double>(), 100 - (*share)["worth"].get<double>() - 2, 2.1);
  EXPECT_EQ(marks.contains("misreading"), !misreading.empty());
  EXPECT_THAT(marks.value("misreading", ""), HasSubstr(misreading));
}

TEST(Mark, IsUnderFiveForAConstantOrAGuess) {
  const std::string seeded =
      "unsigned s = 0; for (int c; (c = getchar()) > 0;) s = 31 * s + c; srand(s);";
  for (const auto& [game, body] : std::vector<std::pair<std::string, std::string>>{
           {"velmar", R"(puts("Player 1");)"},
           {"velmar", R"(puts("Tie");)"},
           {"velmar", R"(puts("Tie Player 1 Player 2");)"},
           {"velmar", seeded + R"(printf("Player %d\n", 1 + rand() % 2);)"},
           {"othello", R"(puts("4 1");)"},
           {"roshambo", R"(puts("Game #1:\nAnn: 0 points\nBob: 0 points\nTIED GAME");)"}})
    EXPECT_LT(marked(Shell(), game, body)["mark"], 5) << body;
}

TEST(Mark, ExtraTextCostsWhatTheTeacherChooses) {
  for (const std::string game : {"othello", "roshambo", "velmar"}) {
    const Shell shell;
    const std::string body = R"(printf("Enter 1 table, Player 2 last: ");)" + solving(game);
    const nlohmann::json marks = marked(shell, game, body, "--count 20");
    EXPECT_EQ(marks["verdict"], "extra text");
    EXPECT_EQ(marks["mark"], 90);
    EXPECT_EQ(marked(shell, game, body, "--count 20 --extra-text-cost 0")["mark"], 100);
  }
}

TEST(Mark, ASlipInTheLayoutCostsOnlyThat) {
  const nlohmann::json marks =
      marked(Shell(), "velmar", R"(return system("solution velmar | tr -d ' ' | tr P p");)");
  EXPECT_EQ(marks["verdict"], "wrong answer");
  EXPECT_NEAR(marks["mark"].get<double>(), 90, 0.5);
}

TEST(Mark, ALoopKeepsWhatElseIsRight) {
  const Shell shell;
  shell.prepare(R"(mkdir -p tests/{a,b}; echo a 0 >tests/a/1.in; echo a 1 5 6 >tests/a/2.in
    echo b 0 >tests/b/1.in; echo c 0 >tests/b/2.in; echo c 1 1 7 >tests/b/3.in; mkdir class)");
  shell.write("class/ada.py",
              "start, moves, *_ = input().split()\nwhile start != 'a': pass\n"
              "print('4 1' if moves == '1' else '2 2')");
  const nlohmann::json marks =
      marks_by_name(shell
                        .run("ludex grade othello --submissions class --tests tests --no-sandbox "
                             "--json --time-limit 1")
                        .out)
          .at("ada");
  EXPECT_EQ(marks["verdict"], "time limit");
  EXPECT_EQ(marks["mark"], 50);
  EXPECT_EQ(marks["reason"], "it used more than 1 s of processor time");
}

TEST(Feedback, ShowsEachStudentTheirFaultAndNotTheSeed) {
  const Shell shell;
  marked(shell, "othello", R"(printf("<b>");)" + solving("othello", "no-up-left"),
         "--feedback pages");
  EXPECT_THAT(
      shell.read("pages/ada.html"),
      AllOf(HasSubstr("No discs are flipped up-left"), HasSubstr("&lt;b&gt;"), HasSubstr("●"),
            HasSubstr("<tr class=short><td>Flipping up-left<td>0 of 5"), Not(HasSubstr("seed"))));
  EXPECT_THAT(shell.read("pages/class.html"), HasSubstr("<td>1<th>Flipping up-left"));
  shell.write("pages/ada.html", "<!doctype html>My own notes");
  marked(shell, "othello", "", "--count 1 --feedback pages");
  EXPECT_EQ(shell.read("pages/ada.html"), "<!doctype html>My own notes");
}

}  // namespace
}  // namespace ludex::test
