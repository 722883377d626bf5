#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "base/parallel.h"
#include "support/calling.h"

// web/tests has the API's behaviour, through HTTP. This is for ThreadSanitizer.
namespace ludex::test {
namespace {

using nlohmann::json;

json answer_to(server::Api& api, service::Request request) {
  return json::parse(send(api, std::move(request)).get().body);
}

TEST(Api, AppliesAMoveOnceHoweverManyThreadsSendIt) {
  const auto api = make_api();
  const std::string game =
      "/api/games/" +
      answer_to(*api, {"POST", "/api/games", R"({"game": "othello", "bot": "random"})"})
          .at("id")
          .get<std::string>();
  std::atomic<int> applied = 0;
  parallel_for(16, 8, [&](std::size_t /*client*/) {
    const int status =
        send(*api, {"POST", game + "/move", R"({"move": "f5", "step": 0})"}).get().status;
    applied += status == service::ok ? 1 : 0;
    EXPECT_TRUE(status == service::ok || status == service::conflict) << status;
    EXPECT_EQ(answer_to(*api, {"GET", game})["step"], 1);
  });
  EXPECT_EQ(applied, 1);
}

TEST(Api, SeatsOneGuestAndWakesWhoeverWaits) {
  const auto api = make_api();
  const json host =
      answer_to(*api, {"POST", "/api/games",
                       R"({"game": "roshambo", "opponent": "person", "options": {"rounds": 20}})"});
  PerSeat<std::string> ids{host.at("id")};
  std::atomic<int> seated = 0;
  parallel_for(8, 8, [&](std::size_t /*guest*/) {
    const json state =
        answer_to(*api, {"POST", "/api/invitations/" + host.at("invitation").get<std::string>()});
    if (state.contains("id") && ++seated == 1) ids[second_seat] = state["id"];
  });
  ASSERT_EQ(seated, 1);
  parallel_for(2, 2, [&](std::size_t seat) {
    const std::string game = "/api/games/" + ids[seat];
    json state = answer_to(*api, {"GET", game});
    while (!state.at("turn").is_null()) {
      state =
          state["turn"] == "you"
              ? answer_to(*api,
                          {"POST", game + "/move",
                           json{{"move", seat == 0 ? "r" : "p"}, {"step", state["step"]}}.dump()})
              : answer_to(*api, {"GET", game, "", {{"after", state["stamp"]}}});
    }
    EXPECT_EQ(state["verdict"]["score"], json({0, 20}));
  });
}

TEST(Api, ASearchTurnsToEachNewPosition) {
  const auto api = make_api();
  parallel_for(6, 3, [&](std::size_t client) {
    const char* const line = client % 2 == 0 ? "f5" : "f5d6";
    EXPECT_TRUE(
        answer_to(*api, {"POST", "/api/othello/values", "", {{"board", "x"}, {"line", line}}})
            .contains("moves"));
  });
}

}  // namespace
}  // namespace ludex::test
