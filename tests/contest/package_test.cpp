#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

/// Runs the package's programs as a judge would, in one interpreter for speed. It also spoils each
/// input, and writes down what the validator makes of that.
constexpr std::string_view judge_script = R"(
import contextlib, io, pathlib, random, sys
def run(program, text):
    sys.stdin, out, status = io.TextIOWrapper(io.BytesIO(text.encode())), io.StringIO(), 0
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(io.StringIO()):
        try: exec(pathlib.Path("p", program).read_text(), {})
        except SystemExit as end: status = end.code
    return status, out.getvalue()
random.seed(1)
inputs = sorted(pathlib.Path("p/data").rglob("*.in"))
for number, path in enumerate(inputs):
    text = path.read_text()
    assert run("input_validators/validate.py", text)[0] == 42, path
    assert run("submissions/accepted/solution.py", text) == (0, path.with_suffix(".ans").read_text()), path
    words = text.replace("\n", " \n ").split(" ")[:-2]
    places = [at for at, word in enumerate(words) if word != "\n"]
    words[random.choice(places)] = words[random.choice(places)]
    spoilt = " ".join(words + ["\n", ""]).replace(" \n ", "\n")
    kind = "good" if run("input_validators/validate.py", spoilt)[0] == 42 else "bad"
    pathlib.Path(kind, f"{number}.in").write_text(spoilt)
    for untidy in ["", text + "\n", " " + text, text[:-1], text.replace("\n", "\r\n")]:
        assert run("input_validators/validate.py", untidy)[0] == 43, repr(untidy)
print(len(inputs) >= 300)
)";

class Package : public testing::TestWithParam<std::string> {};

TEST_P(Package, ItsOwnProgramsAgreeWithTheReferee) {
  const Shell shell;
  shell.write("judge.py", judge_script);
  const Finished judged = shell.run("ludex generate " + GetParam() +
                                    " --package p --seed 1 >&2; mkdir good bad; python3 judge.py");
  ASSERT_EQ(judged.out, "True\n") << judged.err;
  EXPECT_EQ(shell.run("ludex validate --game " + GetParam() + " good/*").status, 0);
  const Finished accepted = shell.run("for f in bad/*; do ludex validate --game " + GetParam() +
                                      " $f >&2 && echo $f; done; ls bad | wc -l");
  EXPECT_THAT(accepted.out, testing::MatchesRegex("[0-9][0-9]+\n"));
  // TeX would take these for commands.
  EXPECT_EQ(shell.run(R"(grep -v '^    \|^\\' p/problem_statement/*.tex | grep '[#$%&_{}~^]')").out,
            "");
}

INSTANTIATE_TEST_SUITE_P(Games, Package, testing::Values("othello", "roshambo", "velmar"));

TEST(PackageCommand, WritesGroupsAndRefusesToOverwriteOrToChangeTheProblem) {
  const Shell shell;
  EXPECT_EQ(
      shell.run("ludex generate othello --package p >&2; ls p/data/secret; cat p/data/sample/3.ans")
          .out,
      "1-starts\n2-directions\n3-borders\n4-extremes\n5-small\n6-large\n22 13\n");
  EXPECT_THAT(shell.run("ludex generate othello --package p").err,
              HasSubstr("nothing was written"));
  EXPECT_THAT(shell.run("ludex generate velmar --package q --cards examples/tidewater.json").err,
              HasSubstr("cannot take --cards"));
}

TEST(PackageCommand, ForceRenewsTheCasesAndKeepsTheCoachsWork) {
  const Shell shell;
  shell.prepare(R"(ludex generate othello --package p --count 70; cd p
    echo 'license: cc0' | tee -a problem.yaml problem_statement/*.tex submissions/*/*.py
    echo 'b 0' >data/secret/6-large/mine.in; cp -r . ../before)");
  const Finished run = shell.run(R"(ludex generate othello --package p --count 3 --force >&2
    diff -r -x secret before p; cd p/data/secret; ls -d * 6-large/*)");
  EXPECT_EQ(run.out, "1-starts\n6-large\n6-large/mine.in\n");
  EXPECT_THAT(run.err, HasSubstr("p/problem.yaml: note: kept"));
  EXPECT_THAT(shell.run("ludex generate velmar --package p --force").err,
              HasSubstr("another problem; nothing was written"));
}

TEST(PackageCommand, EachHasItsOwnUuidAndSecretCases) {
  const Finished run =
      Shell().run(R"sh(make() { ludex generate othello --count 9 --package "$@" 2>&1; }
    seed=$(make a | grep -o -- '--seed [0-9]*'); make b >&2; make c $seed >&2
    grep -h uuid {a,b}/problem.yaml | uniq | wc -l
    diff -r {a,b}/data/secret >&2 || echo others; diff -r a c && echo same)sh");
  EXPECT_EQ(run.out, "2\nothers\nsame\n");
}

}  // namespace
}  // namespace ludex::test
