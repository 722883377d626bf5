#include "base/rng.h"

#include <gtest/gtest.h>

#include <set>

namespace ludex::test {
namespace {

TEST(Rng, MatchesThePublishedSplitMix64) {
  Rng from_zero;
  EXPECT_EQ(from_zero.next(), 0xe220a8397b1dcdaf);
  EXPECT_EQ(from_zero.next(), 0x6e789e6aa1b965f4);
}

TEST(Rng, StreamsDifferBySeedPurposeAndIndex) {
  std::set<std::uint64_t> firsts;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    for (const char* purpose : {"deal", "bot"}) {
      for (std::uint64_t index = 0; index < 30; ++index)
        firsts.insert(Rng(seed, purpose).fork(index).next());
    }
  }
  EXPECT_EQ(firsts.size(), 30 * 2 * 30);
}

}  // namespace
}  // namespace ludex::test
