// The lab's work in steps, as the page asks for it, and the limits of tuning.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "games/velmar/cards/card_file.h"
#include "service/lab.h"
#include "support/shell.h"
#include "tools/balance/lab.h"

namespace ludex::test::steps {
namespace {

using testing::HasSubstr;

constexpr const char* lopsided = R"({"version": 2,
    "rules": {"turns": 3, "starting_hand": 2, "hand_limit": 3, "deck_size": 5},
    "cards": [{"name": "Twin", "cost": 1, "power": 2}, {"name": "Ox", "cost": 2, "power": 4},
              {"name": "Bear", "cost": 3, "power": 6}, {"name": "Titan", "cost": 1, "power": 20}]})";

balance::Simulator lopsided_simulator() {
  std::vector<Diagnostic> notes;
  return balance::Simulator::make(velmar::read_card_set(lopsided, notes).value(), {"greedy"})
      .value();
}

/// As a request that nobody waits for, which does the least work.
Json ask(std::string (*route)(const service::Request&), const Json& body) {
  std::stop_source stop;
  stop.request_stop();
  return Json::parse(route({.body = to_text(body), .stop = stop.get_token()}));
}

TEST(LabSteps, WorthIsThatOfTheCommand) {
  Json body{{"set", Json::parse(lopsided)}, {"old", Json::parse(lopsided)}, {"card", "ox"}};
  body["set"]["cards"][1]["power"] = 30;
  Json answer;
  for (int call = 0; call < 150; ++call) {
    answer = ask(service::lab::worth, body);
    body["so_far"] = answer["so_far"];
  }
  const Shell shell;
  shell.write("new.json", to_text(body["set"]));
  shell.write("old.json", lopsided);
  const Json report = Json::parse(shell
                                      .run("ludex balance --cards new.json --against old.json "
                                           "--card Ox --games 300 --check-games 0 --json")
                                      .out);
  const Json& card = report["cards"][0];
  EXPECT_EQ(answer["bot"], report["bot"]);
  EXPECT_EQ(answer["games"], card["games"]);
  EXPECT_NEAR(answer["effect"]["value"], card["effect"], 0.01);
  EXPECT_NEAR(answer["effect"]["error"], card["high"].get<double>() - card["effect"].get<double>(),
              0.02);
  EXPECT_NEAR(answer["change"]["value"], card["change"]["value"], 0.01);
  EXPECT_NEAR(answer["played"], card["played"]["value"], 0.1);
  EXPECT_EQ(answer["change"]["moved"], true);
  body.erase("so_far");
  body["old"]["cards"][1]["name"] = "Elk";
  EXPECT_EQ(ask(service::lab::worth, body)["change"], nullptr);
}

TEST(LabSteps, ATuningThatIsCutUpAndSavedEndsAsAWholeOneDoes) {
  const balance::Simulator simulator = lopsided_simulator();
  const balance::Limits limits{.locked = {0}, .cost = {1, 2}, .power = {3, 8}};
  balance::Sampler sampler(1, {}, 0, 1, [](double /*share*/, std::uint64_t /*games*/) {});
  std::string saved = to_text(balance::Tuner(simulator, limits, 1, 200).saved());
  for (double share = 0; share < 1;) {
    balance::Tuner tuner(simulator, limits, 1, 200);
    ASSERT_TRUE(read_json(saved, [&](const JsonValue& json) { tuner.resume(json); }));
    tuner.step(sampler, 37);
    saved = to_text(tuner.saved());
    ASSERT_GT(tuner.share(), share);
    share = tuner.share();
    if (!tuner.is_done()) continue;
    const velmar::CardSet& best = tuner.best();
    EXPECT_EQ(to_json(best), to_json(tune(simulator, {.games = 200}, limits)));
    EXPECT_TRUE(best[0] == simulator.set()[0]);
    EXPECT_THAT(best[3].power, testing::AllOf(testing::Ge(3), testing::Le(8)));
    EXPECT_THAT(best[3].cost, testing::AnyOf(1, 2));
  }
}

TEST(LabSteps, RefusesWhatNoAnswerGave) {
  Json tuning{{"set", Json::parse(lopsided)}, {"locked", {"Twin"}}, {"power", {{"most", 8}}}};
  tuning["so_far"] = ask(service::lab::tune, tuning)["so_far"];
  EXPECT_GT(ask(service::lab::tune, tuning)["share"], 0);
  for (const auto& [path, value] :
       std::vector<std::pair<std::string, Json>>{{"/so_far/stage", 99},
                                                 {"/so_far/round", 1},
                                                 {"/so_far/pairs", 1e8},
                                                 {"/so_far/cards", Json::array()},
                                                 {"/so_far/cards/0/best/power", 3},
                                                 {"/so_far/cards/1/trial/power", 9},
                                                 {"/so_far/cards/1/lead/1", 1e9},
                                                 {"/so_far/cards/1/lead", {1}},
                                                 {"/locked/0", "Nobody"},
                                                 {"/power/least", 9}}) {
    Json body = tuning;
    body[Json::json_pointer(path)] = value;
    EXPECT_THROW(ask(service::lab::tune, body), service::Refusal) << path;
  }
}

TEST(LabSteps, TheFindingsNameTheLimitThatKeepsACardFromTheGoal) {
  const Shell shell;
  shell.write("set.json", lopsided);
  const std::string tune =
      "ludex balance --cards set.json --tune -o out.json --games 200 --check-games 0 ";
  EXPECT_THAT(shell.run(tune + "--lock titan --lock Ox --powers -8").out,
              HasSubstr("Titan (locked)"));
  EXPECT_THAT(shell.run(tune + "--costs -1 --powers 20- --lock Twin --lock Ox --lock Bear").out,
              HasSubstr("Titan (its cost may not rise and its power may not fall)"));
  EXPECT_THAT(shell.run(tune + "--costs 6-1").err, HasSubstr("expected a range"));
  EXPECT_THAT(shell.run(tune + "--lock Titn").err, HasSubstr("did you mean 'Titan'"));
}

}  // namespace
}  // namespace ludex::test::steps
