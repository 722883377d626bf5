#include "games/othello/rules/kernels.h"

#include <gtest/gtest.h>
#include <hwy/highway.h>

#include "games/othello/reference.h"
#include "games/othello/rules/workloads.h"

namespace ludex::test {
namespace {

using othello::Board;

TEST(OthelloBoard, AgreesWithThePlainRules) {
  Rng rng(1, "boards");
  for (int trial = 0; trial < 2000; ++trial) {
    const PlainOthello plain = PlainOthello::strewn(rng);
    othello::Bitboard moves = 0;
    for (const int square : plain.moves()) {
      moves |= 1ULL << square;
      ASSERT_EQ(plain.board().after(static_cast<othello::Square>(square)),
                plain.after(square).board())
          << plain.cells;
    }
    ASSERT_EQ(plain.board().moves(), moves) << plain.cells;
  }
}

std::uint64_t plain_paths(const PlainOthello& game, int depth) {
  if (depth == 0) return 1;
  const std::vector<int> moves = game.moves();
  if (moves.empty())
    return game.passed().moves().empty() ? 0 : plain_paths(game.passed(), depth - 1);
  std::uint64_t paths = 0;
  for (const int square : moves) paths += plain_paths(game.after(square), depth - 1);
  return paths;
}

class OthelloKernels : public testing::TestWithParam<Simd> {
 protected:
  static const othello::Kernels& kernels() { return othello::kernels_for(GetParam()); }
};

INSTANTIATE_TEST_SUITE_P(, OthelloKernels, testing::ValuesIn(supported_simd()),
                         [](const auto& test) { return std::string(name_of(test.param)); });

TEST_P(OthelloKernels, PerftMatchesThePublishedTable) {
  // OEIS A124004.
  const std::array table{1,    4,     12,     56,      244,      1396,
                         8200, 55092, 390216, 3005288, 24571056, 212258216};
  for (int depth = 0; depth < std::ssize(table); ++depth) {
    EXPECT_EQ(othello::perft(kernels(), depth, 1), table[depth]) << depth;
  }
}

TEST_P(OthelloKernels, AdvanceAgreesWithThePlainRules) {
  Rng rng(1, "advance");
  for (int trial = 0; trial < 10; ++trial) {
    othello::BoardBlock block{};
    std::vector<Board> expected;
    for (std::size_t at = 0; at < othello::BoardBlock::size; ++at) {
      const PlainOthello plain = PlainOthello::strewn(rng);
      const std::vector<int> moves = plain.moves();
      const bool passes = moves.empty() || at % 9 == 0;
      block.own[at] = plain.board().own;
      block.other[at] = plain.board().other;
      block.played[at] = passes ? 64 : rng.pick(moves);
      expected.push_back((passes ? plain.passed() : plain.after(block.played[at])).board());
    }
    kernels().advance(block);
    for (std::size_t at = 0; at < expected.size(); ++at) {
      ASSERT_EQ((Board{block.own[at], block.other[at]}), expected[at]);
      ASSERT_EQ(block.moves[at], expected[at].moves());
    }
  }
}

TEST_P(OthelloKernels, PathsAgreeWithThePlainRules) {
  Rng rng(1, "paths");
  for (int trial = 0; trial < 120; ++trial) {
    const int depth = trial % 4;
    std::vector<Board> boards;
    std::uint64_t expected = 0;
    for (std::uint32_t left = rng.below(depth == 3 ? 8 : 40); left > 0; --left) {
      const PlainOthello plain = PlainOthello::strewn(rng);
      boards.push_back(plain.board());
      expected += plain_paths(plain, depth);
    }
    ASSERT_EQ(kernels().count_paths(boards, depth), expected) << trial;
  }
}

TEST_P(OthelloKernels, PlayoutsAgreeWithThePlainRules) {
  Rng rng(1, "playouts");
  for (const std::size_t size : {0, 1, 3, 9, 64, 65, 300}) {
    std::vector<Board> boards;
    std::vector<Rng> streams;
    std::vector<int> expected;
    while (boards.size() < size) {
      PlainOthello plain = rng.below(4) == 0 ? PlainOthello::start('a') : PlainOthello::strewn(rng);
      boards.push_back(plain.board());
      Rng stream = streams.emplace_back(rng.fork(boards.size()));
      while (plain.play_random(stream) >= 0) {
      }
      expected.push_back(plain.black_margin());
    }
    for (const bool deposits : {false, true}) {
      std::vector<int> margins(size);
      othello::kernels_for(GetParam(), deposits).play_out(boards, streams, margins);
      EXPECT_EQ(margins, expected) << deposits;
    }
  }
}

TEST_P(OthelloKernels, ReplaysAgreeWithThePlainRules) {
  Rng rng(1, "replays");
  std::vector<othello::BulkReplay> games(301);
  std::vector<std::optional<PlainOthello>> ends;
  for (othello::BulkReplay& game : games) {
    PlainOthello plain = rng.below(2) == 0 ? PlainOthello::start('a') : PlainOthello::strewn(rng);
    game.position.board = plain.board();
    for (std::uint32_t left = rng.below(70); left > 0; --left) {
      PlainOthello next = plain;
      const int square = next.play_random(rng);
      if (square < 0) break;
      game.moves.push_back(static_cast<othello::Square>(square));
      plain = next;
    }
    const int square = static_cast<int>(rng.below(64));
    const bool spoilt =
        rng.below(3) == 0 && (plain.moves().empty() ? plain.passed() : plain).flips(square).empty();
    if (spoilt) game.moves.push_back(static_cast<othello::Square>(square));
    ends.push_back(spoilt ? std::nullopt : std::optional(plain));
  }
  kernels().replay(games);
  for (std::size_t game = 0; game < games.size(); ++game) {
    ASSERT_EQ(games[game].legal, ends[game].has_value()) << game;
    if (!ends[game]) continue;
    EXPECT_EQ(games[game].position,
              (othello::Position{ends[game]->board(),
                                 ends[game]->mover == 'X' ? first_seat : second_seat}));
  }
}

TEST(Simd, BitsAreNotDepositedWhereThatIsMicrocoded) {
  EXPECT_FALSE(has_fast_deposit("AuthenticAMD", 0x660f01));  // Excavator
  EXPECT_FALSE(has_fast_deposit("AuthenticAMD", 0x800f11));  // Zen 1
  EXPECT_FALSE(has_fast_deposit("AuthenticAMD", 0x870f10));  // Zen 2
  EXPECT_FALSE(has_fast_deposit("HygonGenuine", 0x900f01));
  EXPECT_TRUE(has_fast_deposit("AuthenticAMD", 0xa20f10));  // Zen 3
  EXPECT_TRUE(has_fast_deposit("GenuineIntel", 0x306c3));   // Haswell
}

#if defined(__x86_64__)
TEST(Simd, Avx2HasPlayoutsThatDepositNoBits) {
  EXPECT_NE(othello::kernels_for(Simd::avx2, false).play_out,
            othello::kernels_for(Simd::avx2, true).play_out);
}

TEST(Simd, TheProcessorIsAskedForAllThatHighwayEnables) {
  for (const auto& [simd, enabled] :
       {std::pair{Simd::avx2, HWY_TARGET_STR_AVX2}, {Simd::avx512, HWY_TARGET_STR_AVX3}}) {
    std::string asked;
    for (const Feature& feature : features_for(simd)) asked.append(",").append(feature.name);
    EXPECT_EQ(asked.substr(1), enabled);
  }
}
#endif

}  // namespace
}  // namespace ludex::test
