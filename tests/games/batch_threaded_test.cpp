#include <gtest/gtest.h>

#include "support/batches.h"
#include "support/games.h"

namespace ludex::test {
namespace {

TEST(Batches, PlayAGameAlikeAtAnySizeAndOnAnyThreads) {
  for (const char* name : {"othello", "velmar"}) {
    const SharedGame game = make_game(name);
    BatchRun large(*game, {200, 9, 3});
    BatchRun small(*game, {140, 9, 1});
    for (int step = 0; step < 80; ++step) {
      std::vector<std::int64_t> actions = large.random_actions();
      ASSERT_TRUE(large.step(actions));
      actions.resize(140);
      ASSERT_TRUE(small.step(actions));
      ASSERT_TRUE(large.observations.starts_with(small.observations)) << name;
    }
  }
}

TEST(Batches, HaveAnOpponentThatPlaysAlikeOnAnyThreads) {
  for (const char* name : {"othello", "velmar"}) {
    const SharedGame game = make_game(name);
    BatchRun shared(*game, {.size = 7, .seed = 9, .threads = 3, .opponent = BotSpec{"casual"}});
    BatchRun alone(*game, {.size = 7, .seed = 9, .threads = 1, .opponent = BotSpec{"casual"}});
    for (int step = 0; step < 40; ++step) {
      const std::vector<std::int64_t> actions = shared.random_actions();
      ASSERT_TRUE(shared.step(actions) && alone.step(actions));
      ASSERT_EQ(shared.observations, alone.observations) << name;
    }
  }
}

}  // namespace
}  // namespace ludex::test
