// The service needs no socket, file, thread or real time.
#include "service/service.h"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

namespace ludex::test {
namespace {

class MemoryStore final : public GameStore {
 public:
  std::optional<std::pair<Row, Key>> find(const std::string& secret) override {
    if (!keys_.contains(secret)) return std::nullopt;
    return std::pair(rows_[keys_[secret].first], keys_[secret].second);
  }

  std::vector<Key> keys_of(const std::string& visitor, std::size_t /*from*/,
                           std::size_t /*most*/) override {
    std::vector<Key> own;
    for (const auto& [number, key] : keys_ | std::views::values) {
      if (key.visitor == visitor) own.push_back(key);
    }
    return own;
  }

  std::optional<std::string> key_to(std::int64_t game, const std::string& visitor) override {
    for (const auto& [number, key] : keys_ | std::views::values) {
      if (number == game && key.visitor == visitor) return key.secret;
    }
    return std::nullopt;
  }

  bool save(Row& row, std::span<const Key> added) override {
    if (row.number == 0) row.number = std::ssize(rows_) + 1;
    ++row.revision;
    rows_[row.number] = row;
    for (const Key& key : added) keys_[key.secret] = {row.number, key};
    return true;
  }

  void remove(const std::string& secret) override { keys_.erase(secret); }

 private:
  std::map<std::int64_t, Row> rows_;
  std::map<std::string, std::pair<std::int64_t, Key>> keys_;
};

class TwoPeople : public testing::Test {
 protected:
  TwoPeople() {
    const Json opened = call(
        "POST", "games", R"({"game": "othello", "opponent": "person", "clock": {"seconds": 60}})");
    host = "games/" + opened.at("id").get<std::string>();
    invitation = "invitations/" + opened.at("invitation").get<std::string>();
  }

  Json call(std::string method, const std::string& path, std::string body = "",
            std::multimap<std::string, std::string> query = {}) {
    const service::Response response = service.call(
        {std::move(method), "/api/" + path, std::move(body), std::move(query), {}, visitor});
    Json json = Json::parse(response.body);
    json["status"] = response.status;
    return json;
  }

  std::string join() {
    visitor = "guest";
    return "games/" + call("POST", invitation).at("id").get<std::string>();
  }

  static Referee referee() {
    std::vector<Diagnostic> notes;
    return Referee::make({}, notes).value();
  }

  std::int64_t now = 1'000'000;
  MemoryStore store;
  service::Service service{{.referee = referee(),
                            .now = [this] { return now; },
                            .on_change = [](std::int64_t /*game*/) {}},
                           store};
  std::string visitor = "host";
  std::string host;
  std::string invitation;
};

TEST_F(TwoPeople, TheClocksWaitForAHostWhoIsAway) {
  join();
  now += 3'600'000;
  EXPECT_EQ(
      call("GET", host, "", {{"away", "1"}})["clock"],
      Json::parse(
          R"({"running": [false, false], "awaited": [true, false], "left": [60000, 60000]})"));
  call("GET", host);
  now += 1500;
  EXPECT_EQ(call("GET", host)["clock"]["left"], Json({58500, 60000}));
}

TEST_F(TwoPeople, TheHostIsToldOfTheirOwnLink) {
  EXPECT_EQ("games/" + call("GET", invitation)["own"].get<std::string>(), host);
  visitor = "guest";
  EXPECT_FALSE(call("GET", invitation).contains("own"));
}

TEST_F(TwoPeople, AGameThatHasChangedIsNotDeletedUnseen) {
  const std::string stamp = call("GET", host)["stamp"];
  const std::string guest = join();
  EXPECT_EQ(call("DELETE", host, "", {{"stamp", stamp}})["status"], 409);
  EXPECT_FALSE(call("GET", guest).contains("verdict"));
}

TEST_F(TwoPeople, AnAnswerToATakeBackIsToldUntilTheNextMove) {
  const std::string guest = join();
  call("POST", host + "/move", R"({"move": "f5"})");
  call("POST", host + "/undo");
  call("POST", guest + "/answer", R"({"grant": false})");
  EXPECT_EQ(call("GET", host)["answered_undo"], Json::parse(R"({"seat": 1, "granted": false})"));
  call("POST", guest + "/move", R"({"move": "d6"})");
  EXPECT_FALSE(call("GET", host).contains("answered_undo"));
}

TEST_F(TwoPeople, ARequestForATakeBackThatComesTwiceDoesNotUndoItsRefusal) {
  const std::string guest = join();
  const Json request{{"step", call("POST", host + "/move", R"({"move": "f5"})")["step"]}};
  call("POST", host + "/undo", request.dump());
  call("POST", guest + "/answer", R"({"grant": false})");
  EXPECT_EQ(call("POST", host + "/undo", request.dump())["status"], 409);
  EXPECT_EQ(call("GET", host)["answered_undo"]["granted"], false);
}

TEST_F(TwoPeople, ARematchWithABotIsMadeOnceUntilItBegins) {
  const std::string game =
      "games/" + call("POST", "games", R"({"game": "othello"})")["id"].get<std::string>();
  call("POST", game + "/resign");
  const std::string next = call("POST", game + "/rematch")["rematch"];
  EXPECT_EQ(call("POST", game + "/rematch")["rematch"], next);
  call("POST", "games/" + next + "/move", R"({"move": "f5"})");
  EXPECT_NE(call("POST", game + "/rematch")["rematch"], next);
}

TEST_F(TwoPeople, ARematchCanBeWithdrawnAndWaitsForBoth) {
  const std::string guest = join();
  call("POST", host + "/resign");
  call("POST", host + "/rematch");
  EXPECT_EQ(call("DELETE", host + "/rematch")["asks_rematch"], Json({false, false}));
  EXPECT_FALSE(call("POST", guest + "/rematch").contains("rematch"));
  const std::string next = call("POST", host + "/rematch")["rematch"];
  EXPECT_EQ(call("GET", "games/" + next)["clock"]["awaited"], Json({true, false}));
}

TEST_F(TwoPeople, WhoeverLeavesEndsTheWaitForARematch) {
  const std::string guest = join();
  call("POST", host + "/resign");
  call("POST", host + "/rematch");
  call("DELETE", guest);
  const Json state = call("GET", host);
  EXPECT_EQ(state["asks_rematch"], Json({false, false}));
  EXPECT_EQ(state["is_deserted"], true);
}

}  // namespace
}  // namespace ludex::test
