#include "games/othello/reference.h"
#include "support/judging.h"

namespace ludex::test {
namespace {

struct RandomRecord {
  std::string moves;
  int count = 0;
  int passes = 0;
  PlainOthello end;
};

RandomRecord random_record(char start, int most_moves, Rng& rng) {
  RandomRecord record{.end = PlainOthello::start(start)};
  for (; record.count < most_moves; ++record.count) {
    const char mover = record.end.mover;
    const int square = record.end.play_random(rng);
    if (square < 0) break;
    if (record.end.mover == mover) ++record.passes;
    record.moves += ' ' + std::to_string(square / 8 + 1) + ' ' + std::to_string(square % 8 + 1);
  }
  return record;
}

TEST(OthelloContest, AgreesWithThePlainRules) {
  Rng rng(1, "records");
  int passes = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const char start = static_cast<char>('a' + trial % 3);
    const RandomRecord record = random_record(start, trial % 80, rng);
    const std::string input = std::string{start, ' '} + std::to_string(record.count) + record.moves;
    SCOPED_TRACE(input);
    const Judged result = judged(input);
    const PlainOthello& end = record.end;
    ASSERT_EQ(result.text,
              std::to_string(end.count('X')) + ' ' + std::to_string(end.count('O')) + '\n');
    ASSERT_EQ(result.warnings.size(), record.passes);
    const Verdict& verdict = result.verdicts.front();
    ASSERT_EQ(verdict.finished, end.moves().empty() && end.passed().moves().empty());
    ASSERT_EQ(verdict.score[0] - verdict.score[1],
              verdict.finished ? end.black_margin() : end.count('X') - end.count('O'));
    passes += record.passes;
  }
  EXPECT_GT(passes, 10);
}

// The shortest game, after which White has no disc.
constexpr std::string_view contest_wipe_out = " 5 6 6 4 5 3 4 6 3 5 6 6 5 7 6 5 7 5";

TEST(OthelloContest, AFinishedGamePrintsRawDiscsButScoresOfficially) {
  const Verdict verdict = judged("a 9" + std::string(contest_wipe_out)).verdicts.at(0);
  EXPECT_EQ(verdict.text, "13 0\n");
  EXPECT_THAT(verdict.score, ElementsAre(64, 0));
  EXPECT_EQ(verdict.winner, 1);
  EXPECT_EQ(verdict.ending, "played");
}

TEST(OthelloContest, AnIllegalMoveGivesItsNumberReasonAndAlternatives) {
  EXPECT_EQ(only_error("a 2 5 6 1 1"),
            "1:9: move 2, White at 1 1 (a1), is illegal: it flips no disc; the legal moves were 4 "
            "6 (f4), 6 4 (d6) and 6 6 (f6)");
  EXPECT_THAT(only_error("a\n1\n4\n4"),
              StartsWith("4:1: move 1, Black at 4 4 (d4), is illegal: the square is taken"));
  EXPECT_THAT(only_error("a 10" + std::string(contest_wipe_out) + " 1 1"),
              HasSubstr("is illegal: the game is over"));
}

TEST(OthelloContest, TooLittleOrTooMuchGetsNoVerdict) {
  EXPECT_EQ(only_error("a 2 5 6"), "1:3: the count says 2 moves, but the record has 1");
  EXPECT_EQ(only_error("a 2 6 6 4"),
            "1:3: the count says 2 moves, but the record has 1 and half of another");
  EXPECT_THAT(only_error("a 1 5 6\n6 4"),
              StartsWith("2:1: the count says 1 move, but '6' follows"));
  EXPECT_EQ(only_error("a"), "1:1: the number of moves is missing after the start");
  EXPECT_EQ(only_error("a -1"), "1:3: expected the number of moves, not '-1'");
  EXPECT_EQ(only_error("a 1 5 9"), "1:7: move 1: expected a column from 1 to 8, not '9'");
  EXPECT_EQ(only_error("d 1 5 6"), "1:1: unknown start 'd'; expected a, b or c");
}

}  // namespace
}  // namespace ludex::test
