#include "tools/arena/runner.h"

#include <gmock/gmock.h>
#include <unistd.h>

#include <filesystem>

#include "base/in_order.h"
#include "games/registry.h"

namespace ludex::arena {
namespace {

TEST(InOrder, ConsumesInOrderUntilToldToStop) {
  std::uint64_t next = 0;
  run_in_order(
      1'000'000, 4, [](std::uint64_t index, std::size_t /*worker*/) { return index * index; },
      [&](std::uint64_t square) {
        EXPECT_EQ(square, next * next);
        return ++next < 5000;
      });
  EXPECT_EQ(next, 5000);
}

TEST(InOrder, PassesOnAnException) {
  const auto produce = [](std::uint64_t index, std::size_t /*worker*/) {
    if (index == 700) throw std::range_error("no");
    return index;
  };
  EXPECT_THROW(run_in_order(100'000, 4, produce, [](std::uint64_t /*index*/) { return true; }),
               std::range_error);
}

TEST(Runner, StoresEveryGameOfManyThreads) {
  const std::string path = testing::TempDir() + "ludex-runner-" + std::to_string(getpid());
  std::vector<Diagnostic> notes;
  const GameOptions options{{"edition", {.bytes = "2"}}};
  const auto game = game_type("velmar").make(options, notes).value();
  const Tournament tournament{.game = "velmar",
                              .game_options = options,
                              .bots = parse_bots({"random", "random"}).value(),
                              .games = 60};
  for (const std::uint64_t stored : {0, 60}) {
    const std::stop_source stop;
    Result<Runner> runner = Runner::make(tournament, *game, 4, stop);
    EXPECT_EQ(runner->keep_in(path, false).value(), stored);
    EXPECT_TRUE(runner->run([](const Fixture& /*fixture*/, const PlayedGame& /*game*/) {}));
    EXPECT_EQ(runner->results().games(), 60);
  }
  std::filesystem::remove(path);
}

}  // namespace
}  // namespace ludex::arena
