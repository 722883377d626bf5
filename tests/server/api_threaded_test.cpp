#include "server/api.h"

#include <gtest/gtest.h>

#include "base/parallel.h"

// web/tests has the API's behaviour, through HTTP. This is for ThreadSanitizer.
namespace ludex::server {
namespace {

TEST(Api, AppliesAMoveOnceHoweverManyThreadsSendIt) {
  std::vector<Diagnostic> notes;
  Api api(Referee::make({}, notes).value(), {});
  const Request open{.body = R"({"game": "othello", "bot": "random"})"};
  const std::string id = api.open(open).substr(std::string_view(R"({"id":")").size(), 32);
  std::atomic<int> applied = 0;
  parallel_for(16, 8, [&](std::size_t /*client*/) {
    try {
      api.move({id, R"({"move": "f5", "step": 0})"});
      ++applied;
    } catch (const Refusal& refusal) {
      EXPECT_EQ(refusal.status, conflict);
    }
    EXPECT_NE(api.state({id}), api.open(open));
  });
  EXPECT_EQ(applied, 1);
}

}  // namespace
}  // namespace ludex::server
