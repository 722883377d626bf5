#include "server/api.h"

#include <gtest/gtest.h>

#include "core/parallel.h"

// web/tests has the API's behaviour, through HTTP. This is for ThreadSanitizer.
namespace ludex::server {
namespace {

TEST(Api, AppliesAMoveOnceHoweverManyThreadsSendIt) {
  std::vector<Diagnostic> notes;
  Api api(Referee::make({}, notes).value(), {});
  const Request open{"POST", "/api/games", {}, R"({"game": "othello", "bot": "random"})"};
  const std::string game =
      "/api/games/" + api.answer(open).body.substr(std::string_view(R"({"id":")").size(), 32);
  std::atomic<int> applied = 0;
  parallel_for(16, 8, [&](std::size_t /*client*/) {
    applied += api.answer({"POST", game + "/move", {}, R"({"move": "f5", "step": 0})"}).status == ok
                   ? 1
                   : 0;
    EXPECT_EQ(api.answer({"GET", game}).status, ok);
    EXPECT_EQ(api.answer(open).status, created);
  });
  EXPECT_EQ(applied, 1);
}

}  // namespace
}  // namespace ludex::server
