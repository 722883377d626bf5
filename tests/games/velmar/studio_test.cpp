#include "service/studio.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "games/velmar/cards/forms.h"

namespace ludex::test::studio {
namespace {

using testing::HasSubstr;
using testing::Not;

Json answer(std::string (*route)(const service::Request&), const Json& body) {
  return Json::parse(route({.body = body.dump()}));
}

Json set_with(const Json& ability) {
  return {{"version", 2},
          {"cards",
           {{{"name", "Ant"}, {"cost", 1}, {"power", 1}},
            {{"name", "Bee"}, {"cost", 2}, {"power", 3}, {"ability", ability}}}}};
}

Json fault_in(const char* ability) {
  return answer(service::studio::check, set_with(Json::parse(ability)))["fault"];
}

TEST(Studio, AFaultHasThePathToItsValueOrKey) {
  EXPECT_EQ(fault_in(R"({"add": 1})"), Json());
  EXPECT_EQ(fault_in(R"({"add": 101})")["path"], (Json{"cards", 1, "ability", "add"}));
  EXPECT_EQ(fault_in(R"({"name": "No effect"})")["path"], (Json{"cards", 1, "ability"}));
  EXPECT_EQ(fault_in(R"({"add": 1, "when": [{"turn": 2}, {"tern": 3}]})")["path"],
            (Json{"cards", 1, "ability", "when", 1, "tern"}));
}

TEST(Studio, TheReaderKnowsEveryKeyOfTheForms) {
  const std::map<std::string, std::string> places{{"ability", ""},          {"step", "/then"},
                                                  {"test", "/when"},        {"range", "/when/turn"},
                                                  {"cards", "/for_each"},   {"birthplace", "/to"},
                                                  {"area", "/target/total"}};
  const Json shapes = velmar::form_shapes();
  for (const auto& [shape, place] : places) {
    const auto complaint_of = [&, place = place](const std::string& key) {
      Json ability{{"on", "reveal"}};
      ability[place == "/to" ? "create" : "add"] = place == "/to" ? Json("Ant") : Json(1);
      ability[Json::json_pointer(place) / key] = nullptr;
      return answer(service::studio::check, set_with(ability))["fault"]["message"].dump();
    };
    EXPECT_THAT(complaint_of("colour"), HasSubstr("unknown key")) << shape;
    for (const Json& field : shapes[shape]["fields"])
      EXPECT_THAT(complaint_of(field["key"]), Not(HasSubstr("unknown key"))) << shape;
  }
}

TEST(Studio, TheBenchPlaysFromItsLayoutForAsLongAsTheMovesAreLegal) {
  Json player;
  for (const char* zone : {"left", "center", "right", "hand", "deck", "discarded"})
    player[zone] = Json::array();
  Json body{{"set", set_with(Json::parse(R"({"on": "reveal", "draw": 1})"))},
            {"bench",
             {{"turn", 4},
              {"energy", 2},
              {"seed", 0},
              {"locations", {"", "", ""}},
              {"players", {player, player}}}},
            {"moves", {"Bee@left", "Ant@left", "end"}}};
  Json& first = body["bench"]["players"][0];
  first.update({{"hand", {"Bee"}}, {"left", {"Bee"}}, {"deck", Json::array({"Ant", "Bee"})}});
  const Json played = answer(service::studio::bench, body);
  // The Bee that was laid out drew nothing, and no energy is left for the Ant.
  EXPECT_EQ(played["made"], 1);
  EXPECT_EQ(played["scene"]["locations"][0]["power"], (Json{6, 0}));
  EXPECT_EQ(played["scene"]["players"][0]["hand"][0]["name"], "Ant");
  EXPECT_EQ(played["scene"]["players"][0]["in_deck"], 1);

  first["left"] = {"Ant", "Ant", "Ant", "Ant", "Ant"};
  EXPECT_THROW(answer(service::studio::bench, body), service::Refusal);
}

}  // namespace
}  // namespace ludex::test::studio
