#include <gtest/gtest.h>

#include <cstdlib>

#include "connect_four/rules.h"
#include "games/othello/rules/play.h"
#include "games/roshambo/rules/play.h"
#include "games/velmar/cards/card_file.h"
#include "games/velmar/rules/rules.h"

namespace {
std::size_t allocations = 0;
}  // namespace

void* operator new(std::size_t size) {
  ++allocations;
  return std::malloc(size);
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return operator new(size);
}
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }

namespace ludex::test {
namespace {

template <Rules R>
std::size_t allocations_in_play(const R& rules) {
  Rng rng(1, "allocations");
  const typename R::State start = rules.start(rules.deal(rng));
  const std::size_t before = allocations;
  for (int game = 0; game < 100; ++game) EXPECT_TRUE(play_out(rules, start, rng).finished);
  return allocations - before;
}

TEST(Allocations, AreCounted) {
  const std::size_t before = allocations;
  EXPECT_FALSE(velmar::base_set().cards.empty());
  EXPECT_GT(allocations, before);
}

TEST(Allocations, PlayingMakesNone) {
  EXPECT_EQ(allocations_in_play(othello::OthelloRules(othello::standard_start)), 0);
  EXPECT_EQ(allocations_in_play(roshambo::RoshamboRules(roshambo::Languages(), 100)), 0);
  EXPECT_EQ(allocations_in_play(velmar::VelmarRules(velmar::base_set())), 0);
  EXPECT_EQ(allocations_in_play(velmar::VelmarRules(velmar::expansion_set())), 0);
  EXPECT_EQ(allocations_in_play(connect_four::Rules()), 0);
}

}  // namespace
}  // namespace ludex::test
