#include "games/velmar/cards/card_file.h"

#include <nlohmann/json.hpp>

#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

using namespace velmar;

CardSet loaded(std::string_view json) {
  std::vector<Diagnostic> notes;
  return read_card_set(json, notes).value();
}

std::string card_fault(std::string_view json) {
  std::vector<Diagnostic> notes;
  const Result<CardSet> set = read_card_set(json, notes);
  return set ? "none" : set.error().message;
}

std::string set_of(const std::string& cards) {
  return R"({"version": 1, "cards": [)" + cards + "]}";
}

std::string ability_fault(const std::string& ability) {
  return card_fault(set_of(R"({"name": "A", "cost": 1, "power": 1, "ability": )" + ability + "}"));
}

TEST(VelmarCardFile, ASetSurvivesBeingWritten) {
  for (const CardSet& set :
       {base_set(), loaded(file_content(source_path("examples/tidewater.json")))}) {
    EXPECT_EQ(set.cards.size(), 12);
    EXPECT_EQ(loaded(to_text(to_json(set))), set);
  }
}

TEST(VelmarCardFile, AnOldFileIsReadAndWrittenInTheNewestVersion) {
  const CardSet old = loaded(file_content(source_path("tests/released/0.1.0/stored/base.json")));
  EXPECT_EQ(old, base_set());
  EXPECT_EQ(to_json(old)["version"], 2);
}

TEST(VelmarCardFile, BothOfficialShapesLoad) {
  const std::string keyed = R"({
      "Zed": {"energy_cost": 6, "power_level": 4, "ability": "Centered Focus - +5 in the middle."},
      "Bee": {"energy_cost": 1, "power_level": 2, "ability": null},
      "Cee": {"energy_cost": 2, "power_level": 3, "ability": ""}})";
  const std::string list = R"([
      {"name": "Zed", "energy_cost": 6, "power_level": 4, "ability": "Centered Focus - Wins this one."},
      {"name": "Bee", "energy_cost": 1, "power_level": 2},
      {"name": "Cee", "energy_cost": 2, "power_level": 3}])";
  EXPECT_EQ(loaded(keyed), loaded(list));
  const Judged result =
      judged("0\n0\n1 Zed\n2 Cee Cee\n0\n0", {.game_options = {{"cards", keyed}}});
  EXPECT_EQ(result.text, "Player 1\n");
  EXPECT_THAT(result.notes,
              ElementsAre(HasSubstr("At the center location, this card gains 5 power.")));
}

TEST(VelmarCardFile, TextWithOtherNumbersIsRefused) {
  EXPECT_EQ(ability_fault(R"("Phalanx - With 4 cards, 2x: doubled.")"), "none");
  for (const char* text : {R"("Phalanx - With 3 cards.")", R"("Phalanx - It is tripled.")",
                           R"("Centered Focus - -5 power")", R"("Centered Focus - +5.5")",
                           R"("Centered Focus - −5")", R"("Celestial Healing - +10")"}) {
    EXPECT_THAT(ability_fault(text),
                AllOf(HasSubstr("the text says"), HasSubstr("structured form")))
        << text;
  }
}

TEST(VelmarCardFile, AnAbilityThatIsNotUnderstoodIsNeverAPlainCard) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("Fireball - Burns.")", "cannot understand"},
      {"{}", "exactly one effect"},
      {"7", "expected an object"},
      {R"({"add": 1, "multiply": 2})", "exactly one effect"},
      {R"({"ad": 1})", "did you mean 'add'?"},
      {R"({"add": 1, "target": "enemy"})", "unknown target 'enemy'"},
      {R"({"add": 1, "target": {"cards": {"side": "enemies"}}})", "unknown side 'enemies'"},
      {R"({"multiply": 2, "for_each": {}})", "does not go with 'multiply'"},
      {R"({"add": 1, "when": {"count": {}}})", "expected 'exactly'"},
      {R"({"add": 1, "when": {"location": "left", "at_least": 1}})", "a condition is"},
      {R"({"add": 1, "when": {"location": ["centre"]}})",
       "unknown location 'centre'; did you mean 'center'?"}};
  for (const auto& [ability, message] : cases)
    EXPECT_THAT(ability_fault(ability), HasSubstr(message)) << ability;
}

TEST(VelmarCardFile, ABadSetIsRefused) {
  const std::string card = R"({"name": "A", "cost": 1, "power": 1})";
  const auto with_rules = [&](const std::string& rules) {
    return card_fault(R"({"version": 1, "rules": {)" + rules + R"(}, "cards": [)" + card + "]}");
  };
  EXPECT_EQ(card_fault(set_of(card + ',' + replaced(card, "A", "a"))),
            "there is already a card named 'a'");
  EXPECT_EQ(card_fault(set_of("")), "the set has no cards");
  EXPECT_THAT(card_fault(R"({"cards": []})"), HasSubstr("the version is missing"));
  EXPECT_THAT(card_fault(R"({"version": 3, "novelty": 1})"), HasSubstr("needs a newer Ludex"));
  EXPECT_THAT(with_rules(R"("turns": 13)"), HasSubstr("from 1 to 12"));
  EXPECT_THAT(with_rules(R"("copies": 2)"), HasSubstr("cannot be filled"));
  EXPECT_THAT(with_rules(R"("hand_limit": 5)"), HasSubstr("more than the 'hand_limit'"));
}

}  // namespace
}  // namespace ludex::test
