#include <gmock/gmock.h>

#include "contest/marks.h"
#include "platform/process/confinement.h"
#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

/// Othello's first three cases have no moves, and the starts have 2, 8 and 16 discs of each colour.
void write_class(const Shell& shell) {
  shell.prepare("mkdir -p class/dee/src/backup class/__MACOSX class/empty");
  shell.write("class/ada.c", R"(#include <stdio.h>
    int main(void) { int n = getchar() - 'a'; n = n ? 8 * n : 2; printf("%d %d\n", n, n); })");
  shell.write("class/bo_17_assignsubmission_file_main.cpp",
              "#include <cstdio>\nint main() { std::puts(\"2 2\"); }");
  shell.write("class/cy.java",
              "\xef\xbb\xbf// Jos\xe9\n"
              R"(package school;
    class Board { public static void main(String[] words) {} }
    public class Othello { static class Pair {}
      public static void main(String[] words) { System.in.mark(0); System.out.println("8 8"); } })");
  shell.write("class/dee/src/main.py", "from discs import n\nprint(n, n)\n");
  shell.write("class/dee/src/backup/main.py", "print(");
  shell.write("class/dee/src/discs.py", "n = dict(a=2, b=8, c=16)[input()[0]]\n");
  shell.prepare("mkdir -p class/dee/env/lib; cd class/dee/env; touch pyvenv.cfg lib/other.c");
  shell.write("class/-o=1+1.cpp", "int main() { return nothing; }");
  shell.write("class/fay.py", "print(");
  shell.write("class/gus.py", "all = [bytearray(b'x') * 2**20 for _ in range(4000)]");
}

TEST(Class, EachLanguageIsBuiltAndEachFaultIsAMark) {
  const Shell shell;
  write_class(shell);
  shell.prepare("ludex generate othello --out tests --count 3");
  for (const std::string sandbox : {" --no-sandbox", ""}) {
    if (sandbox.empty() && !check_sandbox()) GTEST_SKIP() << "there is no sandbox here";
    const Finished run = shell.run(
        "mkdir -p tmp; TMPDIR=tmp ludex grade othello --submissions class --tests tests --json "
        "--time-limit 60 --memory-limit 128" +
        sandbox + " && ls -A tmp");
    EXPECT_EQ(run.status, 0);
    const auto marks = marks_by_name(run.out);
    const std::map<std::string, std::pair<std::string, int>> expected{
        {"ada", {"accepted", 3}},      {"bo", {"wrong answer", 1}},
        {"cy", {"wrong answer", 1}},   {"dee", {"accepted", 3}},
        {"empty", {"no source", 0}},   {"-o=1+1", {"compile error", 0}},
        {"fay", {"compile error", 0}}, {"gus", {"memory limit", 0}}};
    ASSERT_EQ(marks.size(), expected.size()) << run.err;
    for (const auto& [name, mark] : expected) {
      EXPECT_EQ(marks.at(name).at("verdict"), mark.first) << marks.at(name);
      EXPECT_EQ(marks.at(name).at("passed"), mark.second) << name;
    }
    EXPECT_EQ(marks.at("bo").at("input"), "b 0\n");
    EXPECT_THAT(marks.at("-o=1+1").at("stderr").get<std::string>(), HasSubstr("nothing"));
  }
}

TEST(Class, MarksAreByGroupInATableAndForASpreadsheet) {
  const Shell shell;
  shell.prepare(
      "mkdir -p class tests/easy tests/hard; echo a 0 >tests/easy/1.in; echo b 0 >tests/easy/2.in;"
      "echo a 1 5 6 >tests/hard/1.in");
  shell.write("class/=ada.c", "int puts(const char*); int main(void) { puts(\"2 2\"); }");
  const std::string grade = "ludex grade othello --submissions class --tests tests --no-sandbox";
  EXPECT_THAT(shell.run(grade).out,
              StartsWith(R"(Name      Language  Verdict       Mark  Passed  easy  hard
(out of)                           100       3     2     1
=ada      C         wrong answer   0.0       1     1     0

== =ada: wrong answer: on line 1, expected '8 8' but found '2 2'

Input:
  b 0
)"));
  EXPECT_THAT(
      shell.run(grade + " --csv").out,
      AllOf(StartsWith("name,language,verdict,passed,cases,easy (of 2),hard (of 1),reason,"),
            HasSubstr("\n'=ada,C,wrong answer,1,3,1,0,\"on line 1,")));
}

TEST(Class, OnlyAProgramThatNeverEndsIsSparedTheRest) {
  const Shell shell;
  shell.prepare("mkdir class");
  shell.write("class/ada.c", "int main(void) { for (;;) {} }");
  const auto marks = marks_by_name(
      shell.run("ludex grade othello --submissions class --no-sandbox --time-limit 0.05 --json")
          .out);
  EXPECT_EQ(marks.at("ada").at("verdict"), "time limit");
  EXPECT_EQ(marks.at("ada").at("not_run"), 288);
}

TEST(Class, AMissingCompilerIsNoStudentsFault) {
  const Shell shell;
  shell.prepare("mkdir class; touch class/ada.c");
  const Finished run =
      shell.run("PATH=/nowhere $(command -v ludex) grade othello --submissions class --no-sandbox");
  EXPECT_THAT(run.err, HasSubstr("class/ada.c: error: not marked: cannot run 'cc'"));
  EXPECT_EQ(run.status, 1);
}

TEST(Class, ALinkIsLeftOutAndNamed) {
  const Shell shell;
  shell.prepare(R"(mkdir class model; echo 'print(2, 2)' | tee model/main.py >class/ada.py
    ln -s ../model class/bo; ln -s ../model/main.py class/cy.py; ln -s nowhere class/ada.c)");
  const Finished run =
      shell.run("ludex grade othello --submissions class --count 1 --no-sandbox --json");
  EXPECT_THAT(marks_by_name(run.out), testing::ElementsAre(testing::Key("ada")));
  for (const std::string link : {"bo", "cy.py", "ada.c"})
    EXPECT_THAT(run.err, HasSubstr("class/" + link + ": error: not marked: it is a link"));
  EXPECT_EQ(run.status, 1);
}

TEST(Class, AFreshRunHasANewSeedThatRepeatsIt) {
  const Shell shell;
  shell.prepare(R"(mkdir class; cat >class/ada.c <<END
    #include <stdio.h>
    int main(void) { FILE* seen = fopen("$PWD/seen", "a"); int c; while ((c = getchar()) > 0) putc(c, seen); }
END)");
  const auto grade = [&](const std::string& flags) {
    const Finished run = shell.run(
        "rm -f seen; ludex grade othello --submissions class --count 9 --no-sandbox --json "
        "--fresh" +
        flags);
    const std::string seed = marks_by_name(run.out).at("ada").at("seed");
    EXPECT_EQ(run.err.find("--seed " + seed) != std::string::npos, flags.empty());
    return std::pair(seed, shell.read("seen"));
  };
  const auto first = grade("");
  EXPECT_NE(grade("").second, first.second);
  EXPECT_EQ(grade(" --seed " + first.first), first);
}

TEST(Class, ASecondRunTriesOnlyWhatChangedOnTheSameCases) {
  const Shell shell;
  shell.prepare(R"sh(mkdir class; for name in ada bo; do
    echo "open('$PWD/ran', 'a').write('$name\n'); print(2, 2)" >class/$name.py; done)sh");
  const std::string grade = "ludex grade othello --submissions class --count 9 --no-sandbox --json";
  const std::string first = shell.run(grade).out;
  shell.prepare("rm ran; echo '# late' >>class/bo.py");
  EXPECT_EQ(shell.run(grade).out, first);
  EXPECT_EQ(shell.run("uniq ran").out, "bo\n");
}

TEST(Class, OneSourceFileIsACommand) {
  const Shell shell;
  write_class(shell);
  EXPECT_EQ(shell.run("ludex grade othello --count 3 -- class/ada.c").out,
            "accepted: passed 3 cases\n");
  const Finished broken = shell.run("ludex grade othello class/fay.py");
  EXPECT_THAT(broken.out, AllOf(StartsWith("compile error: "), HasSubstr("SyntaxError")));
  EXPECT_EQ(broken.status, 1);
  // A script that can be run is run as it is, by the interpreter that it names.
  shell.write("script.py", "#!/bin/sh\necho 2 2\n");
  EXPECT_EQ(shell.run("chmod +x script.py; ludex grade othello --count 1 -- ./script.py").status,
            0);
}

}  // namespace
}  // namespace ludex::test
