#include "support/judging.h"

namespace ludex::test {
namespace {

// The shortest game: Black has all 13 discs, officially 64-0.
const std::string wipe_out = "f5d6c5f4e3f6g5e6e7";
// Black has no move after these.
const std::string before_pass = "d3c3b3b2f5a3a1c1";
const std::string standard_board =
    "BO[8 ---------------------------O*------*O--------------------------- ";

/// Moves as properties, with the colours alternating.
std::string properties(const std::string& moves, const std::string& before = "") {
  std::string text;
  for (std::size_t at = 0; at < moves.size(); at += 2)
    text += before + (at % 4 == 0 ? "B[" : "W[") + moves.substr(at, 2) + ']';
  return text;
}

std::string ggf(const std::string& fields) { return "(;GM[Othello]PB[A]PW[B]" + fields + ";)\n"; }
std::string sgf(const std::string& fields) { return "(;FF[4]GM[2]PB[A]PW[B]" + fields + ")\n"; }
std::string pgn(const std::string& rest) {
  return "[Black \"A\"]\n[White \"B\"]\n" + rest + "\n\n";
}

/// What follows the names on the only verdict's line.
std::string result(const std::string& input) {
  const std::string text = clean_text(input);
  return text.substr(std::min(text.find(", ") + 2, text.size()));
}

TEST(OthelloFormats, AllAreReadHoweverTheyAreSaved) {
  for (const std::string& clean : {wipe_out + '\n', ggf(properties(wipe_out, "\n")),
                                   sgf(properties(wipe_out, "\n;")), pgn(wipe_out)}) {
    const std::u16string wide(clean.begin(), clean.end());
    for (const std::string& form : {clean, replaced(clean, "\n", "\r\n"),
                                    replaced(clean, "\n", " \n\n"), "\xef\xbb\xbf# note\n" + clean,
                                    to_utf16(u"\uFEFF" + wide, false), replaced(clean, "f", "F")}) {
      EXPECT_EQ(result(form), "64-0, Black wins\n") << form;
    }
    EXPECT_EQ(result("Club night\n" + clean),
              "64-0, Black wins\nwarning 1:0: skipped the title 'Club night'");
  }
}

TEST(Transcripts, MayBeSpacedAndNumbered) {
  for (const char* form : {"F5d6C3", "f5, d6; c3", "f5-d6-c3", "1. f5 d6 2. c3", "1.f5 2.d6 3.c3",
                           "1) f5 d6\n2) c3"}) {
    EXPECT_EQ(clean_text(form), "Game #1: ??? vs ???, 5-2, unfinished\n") << form;
  }
  EXPECT_EQ(judged("1. f5d6\n2. f5f6e6\nc4").verdicts.size(), 3);
  EXPECT_THAT(only_error("f5d6i9"), StartsWith("1:5: game 1: 'i9' is not a move"));
  EXPECT_THAT(only_error("f5d6 c30"), HasSubstr("'c30' is not a move"));
  EXPECT_THAT(only_error("f5d6 7"), HasSubstr("'7' is not a move"));
}

TEST(OthelloFormats, APassMayBeWrittenOrLeftOut) {
  const std::string expected = result(before_pass + "e3");
  EXPECT_THAT(expected, HasSubstr("unfinished"));
  for (const std::string& form :
       {before_pass + " pass e3", pgn(before_pass + " -- e3"),
        ggf(properties(before_pass) + "B[PA]W[e3]"), ggf(properties(before_pass) + "W[e3/0.5/2]"),
        sgf(properties(before_pass, ";") + ";B[];W[ec]")}) {
    EXPECT_EQ(result(form), expected) << form;
  }
  EXPECT_THAT(only_error("f5 pass d6"), HasSubstr("only a side with no move may pass"));
  EXPECT_THAT(only_error(ggf("B[f5]B[d6]")), HasSubstr("it is White's turn"));
  EXPECT_EQ(result(ggf(properties(wipe_out) + "W[pass]")), "64-0, Black wins\n");
}

TEST(OthelloFormats, OtherStartsAndWhiteFirst) {
  for (const std::string& form :
       {ggf(standard_board + "O]W[e3]"), sgf(";W[e3]"), sgf("AB[ed][de]AW[d4][e5]PL[W];W[ec]"),
        pgn("[FEN \"8/8/8/3pP3/3Pp3/8/8/8 w - - 0 1\"]\n1... e3")}) {
    EXPECT_EQ(result(form), "1-4, unfinished\n") << form;
  }
}

TEST(OthelloFormats, KomiAntiAndEarlyEndings) {
  EXPECT_EQ(result(ggf("KB[f5/9]KW[d3/1]KM[64]RE[+0.000]" + properties(wipe_out))),
            "64-0, draw (komi 64)\n");
  EXPECT_EQ(result(ggf("TY[8a]RE[-64]" + properties(wipe_out))), "64-0, White wins (anti)\n");
  EXPECT_EQ(result(ggf("RE[-64:r]B[f5]")), "4-1, White wins by resignation\n");
  EXPECT_EQ(result(ggf("RE[-2:t]" + properties(wipe_out))), "64-0, White wins on time\n");
  EXPECT_EQ(result(ggf("RE[+6:s]B[f5]")), "4-1, unfinished, recorded as Black by 6\n");
  EXPECT_EQ(result(sgf("RE[W+Forfeit]")), "2-2, White wins by forfeit\n");
  EXPECT_EQ(result(pgn("[Termination \"time forfeit\"]\nf5 0-64")), "4-1, White wins on time\n");
}

TEST(OthelloFormats, ADisagreementKeepsBothFacts) {
  for (const std::string& form :
       {ggf("RE[+62]" + properties(wipe_out)), sgf("RE[W+]" + properties(wipe_out, ";")),
        pgn(wipe_out + " 63-1"), pgn(wipe_out + " 1/2-1/2")}) {
    const Judged findings = judged(form);
    EXPECT_EQ(findings.verdicts.at(0).winner, 1);
    EXPECT_THAT(findings.verdicts.at(0).json,
                AllOf(HasSubstr(R"("recorded":{)"), HasSubstr(R"("disagrees":true)")));
    EXPECT_THAT(
        findings.errors,
        ElementsAre(AllOf(StartsWith("1:0: game 1: the recorded result is"), HasSubstr("64-0"))))
        << form;
  }
  for (const char* stated : {" 64-0", " 13-0", " 0-1", " 1-0", " *"})
    EXPECT_EQ(result(pgn(wipe_out + stated)), "64-0, Black wins\n");
  EXPECT_THAT(result(pgn("f5 1-0")),
              AllOf(StartsWith("4-1, unfinished\n"), HasSubstr("could mean either side")));
}

TEST(OthelloFormats, OnlyTheMainLineCounts) {
  EXPECT_EQ(result(sgf(";B[f5]C[a (\n# \\] ](;W[d6](;B[c3])(;B[c4]))(;W[f6])")),
            "5-2, unfinished\n");
  EXPECT_EQ(result(pgn("1. f5! {a\n# b} d6 $2 (1... a1 (a2)) ; note\n2. c3")), "5-2, unfinished\n");
}

TEST(OthelloFormats, ABadGameCostsTheOthersNothing) {
  const std::vector<std::array<std::string, 3>> cases{
      {"f5\n", "f5a1\n", "move 2, White at a1, is illegal"},
      {ggf(""), ggf("TY[10]"), "only 8 is supported"},
      {ggf(""), ggf("BO[8 --- *]"), "64 cells"},
      {ggf(""), ggf("RE[won]"), "is not a result"},
      {ggf(""), ggf("PB[Andr\xe9]"), "not valid UTF-8"},
      {ggf(""), "(;GM[Othello]B[f5]\n", "cut short"},
      {ggf(""), "(;GM[Othello]B[f\n", "cut short"},
      {sgf(""), sgf("SZ[10]"), "only 8 is supported"},
      {sgf(""), "(;FF[4]GM[1])\n", "Othello is GM[2]"},
      {sgf(""), "(;FF[4]GM[2];B[f5]\n", "cut short"},
      {sgf(""), sgf(repeated("(;", 300) + repeated(")", 300)), "limit of 256"},
      {sgf(""), sgf("C[" + repeated(repeated("x", 1000) + '\n', 1100) + ']'), "limit of 1 MiB"},
      {pgn("f5"), pgn("f5 {never closed"), "cut short"},
      {pgn("f5"), pgn("f5 " + repeated("(", 300)), "limit of 256"},
      {pgn("f5"), pgn("[Result \"40-24\"]\nf5 24-40"), "differs from the tag"},
      {pgn("f5"), pgn("[Event broken\nf5"), "expected a tag"}};
  for (const auto& [good, bad, message] : cases) {
    const Judged findings = judged(good + bad + good);
    EXPECT_THAT(findings.errors, ElementsAre(AllOf(HasSubstr("game 2: "), HasSubstr(message))))
        << bad.substr(0, 80);
    ASSERT_EQ(findings.verdicts.size(), 2) << bad.substr(0, 80);
    EXPECT_EQ(findings.verdicts[1].number, 3);
  }
}

TEST(OthelloFormats, AGgfLinesCountIsChecked) {
  const std::string game = replaced(ggf(""), "\n", "");
  EXPECT_THAT(judged("2 " + game + game + "\n1 " + game).errors, IsEmpty());
  EXPECT_THAT(judged("2 " + game + '\n').errors,
              ElementsAre(HasSubstr("the count says 2 games, but the line has 1")));
}

TEST(Pgn, LooseEndsAreNotMisread) {
  EXPECT_EQ(result(pgn("f5; d6;c3 ; c4")), "5-2, unfinished\n");
  EXPECT_EQ(result(pgn("f5 0-0")), "4-1, unfinished\n");
  EXPECT_EQ(result(pgn("[Termination \"no time trouble\"]\n" + wipe_out + " 64-0")),
            "64-0, Black wins\n");
  EXPECT_THAT(only_error(pgn("1. f5 d6 2.")), HasSubstr("cut short"));
  const Judged findings = judged(pgn("[Result \"64-0\"]") + "[Date \"2026\"]\n" + pgn("f5"));
  EXPECT_THAT(findings.verdicts.at(1).json, HasSubstr("2026"));
}

TEST(OthelloFormats, SgfMayDeclareLatin1) {
  EXPECT_EQ(judged(sgf("CA[ISO-8859-1]PB[Andr\xe9]")).verdicts.at(0).players[0], "André");
}

}  // namespace
}  // namespace ludex::test
