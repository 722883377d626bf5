#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

using testing::ContainsRegex;

/// The shortest game. White's f5 allows the wipe-out.
constexpr const char* commented_game =
    "(;GM[2]C[Ours \\] é\nLudex: a second line];B[e6]C[mine]LB[c3:x]TR[a1][b2];W[f4];B[e3]TE[1]"
    "(;W[f6];B[g5]BM[1];W[d6];B[e7]DO[]C[hmm];W[f5];B[c5])(;W[d6]C[my line];B[c5]CR[h8]))";

std::string with_analysis(const std::string& sgf, const std::string& flags = "--depth 4") {
  const Finished run = Shell().run("ludex analyze --sgf - --threads 1 --hash 1 " + flags, sgf);
  EXPECT_EQ(run.err, "");
  return run.out;
}

TEST(AnnotatedSgf, HasValuesForBlackTheTurningPointAndABetterLine) {
  const std::string sgf = with_analysis("e6f4e3f6g5d6e7f5c5");
  EXPECT_THAT(sgf,
              ContainsRegex(R"(W\[f5]BM\[1]C\[Ludex: The turning point\. f5\? \(-64\) loses )"
                            R"([^]]* was better\.]N\[Turning point]V\[64\.0];B\[c5]V\[64\.0]\))"
                            "\n"
                            R"(\(;W\[..][^()]*C\[Ludex: This line shows why .. was better)"));
  // Each variation is legal, and the game is still the main line.
  EXPECT_EQ(clean_text(sgf), clean_text("e6f4e3f6g5d6e7f5c5"));
}

TEST(AnnotatedSgf, KeepsCommentsMarksAndVariations) {
  const std::string sgf = with_analysis(commented_game);
  for (const char* kept :
       {"C[Ours \\] é\nLudex: a second line]", "B[e6]C[mine]LB[c3:x]TR[a1][b2]V[", "B[e3]TE[1]V[",
        "B[g5]BM[1]C[Ludex: g5 (", "B[e7]C[hmm\nLudex: e7 (", "DO[]",
        "(;W[d6]C[my line];B[c5]CR[h8])"})
    EXPECT_THAT(sgf, HasSubstr(kept));
  EXPECT_EQ(Shell().run("ludex convert --to sgf", sgf).out, sgf);
}

TEST(AnnotatedSgf, ALaterAnalysisReplacesAllOfAnEarlierOne) {
  const std::string first = with_analysis(commented_game);
  EXPECT_EQ(with_analysis(first), first);
  // With all of its moves imposed, the game has no mistake, so no trace of one may stay.
  for (const char* flags : {"--depth 2", "--depth 2 --imposed 9"})
    EXPECT_EQ(with_analysis(first, flags), with_analysis(commented_game, flags)) << flags;
}

TEST(AnnotatedSgf, KeepsWhatWasWrittenIntoAnEarlierOne) {
  const std::string sgf = with_analysis(
      "(;GM[2];B[f5](;W[f4]BM[2]C[Oh. Ludex: f4? (-6) loses 6; d6 (+0) was better. I knew it.])"
      "(;W[d6]C[The Tiger?];B[c3]C[Ludex: This line shows why d6 was better.])"
      "(;W[f6];B[e6]C[Ludex: This line shows why f6 was better.];W[f4]))",
      "--depth 2 --imposed 2");
  EXPECT_THAT(sgf,
              AllOf(HasSubstr("W[f4]BM[2]C[Oh. I knew it.]"), Not(HasSubstr("Ludex")),
                    HasSubstr("(;W[d6]C[The Tiger?];B[c3])"), HasSubstr("(;W[f6];B[e6];W[f4])")));
}

TEST(AnnotatedSgf, BadInputChangesNoFile) {
  const Shell shell;
  shell.write("game", "f5d6");
  shell.write("notes", "Dear diary");
  shell.write("old.sgf", commented_game);
  for (const auto& [rest, cause] :
       {std::pair("game notes --sgf old.sgf", "this is no game record that Ludex knows"),
        {"notes --sgf new.sgf", "not written"},
        {"old.sgf --sgf old.sgf", "it is an input"},
        {"game --sgf notes", "it is not an SGF file"},
        {"game --sgf - --json", "standard output has the JSON"}}) {
    const Finished run = shell.run(std::string("ludex analyze --depth 2 --hash 1 ") + rest);
    EXPECT_NE(run.status, 0);
    EXPECT_THAT(run.err, HasSubstr(cause));
  }
  EXPECT_EQ(shell.read("old.sgf"), commented_game);
  EXPECT_EQ(shell.read("notes"), "Dear diary");
  EXPECT_NE(shell.run("test -e new.sgf").status, 0);
  EXPECT_THAT(shell.run("ludex analyze --depth 2 --hash 1 old.sgf --sgf old.sgf --force").out,
              HasSubstr("<- turning point"));
  EXPECT_THAT(shell.read("old.sgf"), HasSubstr("N[Turning point]"));
}

}  // namespace
}  // namespace ludex::test
