#include <nlohmann/json.hpp>

#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

const std::string annotated_sgf = R"((;GM[2]FF[4]SZ[8]C[A lesson

# one]AN[Ada]
;C[Any first move [a\] will do]B[f5]
(;W[d6]C[The usual \
reply]TR[c3][c5];B[c3])
(;W[f6]BM[1](;B[e6]C[Diagonal])(;B[c4])))
)";

TEST(Sgf, CommentsMarksAndVariationsSurviveConverting) {
  const Shell shell;
  const Finished once = shell.run("ludex convert --to sgf", annotated_sgf);
  EXPECT_THAT(once.out, testing::EndsWith(R"(PL[B]AN[Ada]C[A lesson

# one]
;B[f5]C[Any first move [a\] will do]
(;W[d6]C[The usual reply]TR[c3][c5];B[c3])
(;W[f6]BM[1]
(;B[e6]C[Diagonal])
(;B[c4])))
)"));
  EXPECT_EQ(once.err, "");
  EXPECT_EQ(shell.run("ludex convert --to sgf", once.out).out, once.out);
  EXPECT_THAT(shell.run("ludex convert --to ggf", annotated_sgf).err,
              AllOf(HasSubstr("variations (1 game)"), HasSubstr("comments and marks (1 game)")));
}

TEST(Sgf, AVariationFromTheEndDoesNotBecomeTheGame) {
  const Finished run = Shell().run("ludex convert --to sgf | ludex convert --to transcript",
                                   "(;GM[2];B[f5](;C[Adjourned])(;W[d6]))");
  EXPECT_EQ(run.out, "f5\n");
}

TEST(Sgf, AnIllegalMoveInAVariationIsNamed) {
  const Judged game = judged("(;GM[2];B[f5]\n(;W[d6])\n(;W[f6];B[a1];W[f4])\n(;W[zz]))");
  EXPECT_EQ(game.verdicts.size(), 1);
  EXPECT_THAT(game.warnings,
              ElementsAre(AllOf(StartsWith("3:"), HasSubstr("move 3, Black at a1, is illegal")),
                          AllOf(StartsWith("4:"), HasSubstr("'zz' is not a move"))));
}

TEST(Sgf, ResultsAreReadAsChessWritesThemToo) {
  const auto game = [](const std::string& result) {
    return "(;GM[2]FF[4]SZ[8]RE[" + result + "];B[f5];W[d6])";
  };
  const std::string open = clean_text("f5d6");
  for (const char* result : {"0-1", "1-0", "*"}) EXPECT_EQ(clean_text(game(result)), open);
  EXPECT_EQ(clean_text(game("1/2-1/2")), clean_text(game("0")));
  EXPECT_THAT(Shell().run("ludex convert --to sgf", game("0-1")).out, HasSubstr("RE[0-1]"));
}

TEST(Sgf, VariationsCountInTheExplorerFromWhereTheyFork) {
  const Shell shell;
  const auto explored = [&](const std::string& flags) {
    std::map<std::string, int> games;
    const auto found =
        nlohmann::json::parse(shell.run("ludex explore --json " + flags, annotated_sgf).out);
    for (const auto& move : found.at("moves")) games[move.at("move")] = move.at("games");
    return games;
  };
  using Games = std::map<std::string, int>;
  EXPECT_EQ(explored(""), (Games{{"f5", 1}}));
  EXPECT_EQ(explored("--moves f5"), (Games{{"d6", 1}, {"f6", 1}}));
  EXPECT_EQ(explored("--moves f5f6"), (Games{{"e6", 1}, {"c4", 1}}));
  EXPECT_EQ(explored("--moves f5 --player '\?\?\?'"), (Games{{"d6", 1}}));
}

}  // namespace
}  // namespace ludex::test
