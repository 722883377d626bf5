#include "games/velmar/rules/resolution.h"

#include "games/velmar/cards/card_file.h"
#include "games/velmar/reference.h"
#include "support/judging.h"
#include "support/property.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

using namespace velmar;

PlainTable any_table(const CardSet& set) {
  PlainTable table;
  for (auto& line : table) {
    for (int left = *rc::gen::inRange(0, 5); left > 0; --left)
      line.push_back(*rc::gen::elementOf(set.names()));
  }
  return table;
}

std::vector<int> powers(const CardSet& set, const PlainTable& plain) {
  Table table;
  for (std::size_t line = 0; line < 6; ++line) {
    for (const std::string& name : plain[line])
      table[line / 2][line % 2].push_back(set.find(name).value());
  }
  std::vector<int> all;
  for (const auto& location : resolve(set, board_of(set, table)).power)
    all.insert(all.end(), location.begin(), location.end());
  return all;
}

CardSet tidewater() {
  std::vector<Diagnostic> notes;
  return read_card_set(file_content(source_path("examples/tidewater.json")), notes).value();
}

TEST(VelmarCards, TheBaseSetHasTheRecoveredValues) {
  const CardSet set = base_set();
  ASSERT_EQ(set.cards.size(), plain_cards.size());
  for (const Card& card : set.cards) {
    EXPECT_EQ(card.cost, plain_cards.at(card.name).cost) << card.name;
    EXPECT_EQ(card.power, plain_cards.at(card.name).power) << card.name;
  }
}

RC_GTEST_PROP(VelmarResolution, AgreesWithAPlainSolution, ()) {
  const CardSet set = base_set();
  const PlainTable table = any_table(set);
  for (std::size_t line = 0; line < 6; ++line)
    RC_ASSERT(powers(set, table)[line] == plain_power(table, line));
  RC_ASSERT(judged(record_of(table)).text == plain_verdict(table));
}

RC_GTEST_PROP(VelmarResolution, CardOrderNeverMatters, ()) {
  static const CardSet set = tidewater();
  PlainTable table = any_table(set);
  const std::vector<int> before = powers(set, table);
  for (auto& line : table) std::ranges::sort(line);
  RC_ASSERT(powers(set, table) == before);
}

TEST(VelmarResolution, ConditionsOfTheExampleSet) {
  const CardSet set = tidewater();
  EXPECT_THAT(powers(set, {{{"Hermit"}, {"Hermit", "Deckhand"}, {"Lookout"}, {}, {"Lookout"}, {}}}),
              ElementsAre(1 + 4, 1 + 2, 1, 0, 1 + 2, 0));
  EXPECT_THAT(powers(set, {{{"Harpooner"}, {"Admiral"}, {}, {}, {"Harpooner"}, {"Harpooner"}}}),
              ElementsAre(5 * 2, 4, 0, 0, 5, 5));
}

TEST(VelmarResolution, TargetsAndEffectsOfTheExampleSet) {
  const CardSet set = tidewater();
  EXPECT_THAT(powers(set, {{{"Lamplighter"}, {}, {}, {"Lamplighter"}, {}, {}}}),
              ElementsAre(1, 2, 2, 1, 0, 2));
  EXPECT_THAT(
      powers(set, {{{"Bosun", "Deckhand"}, {"Deckhand"}, {"Oarsman"}, {}, {"Deckhand"}, {}}}),
      ElementsAre(3 + 2 + 1, 2, 4, 0, 2 + 1, 0));
  EXPECT_THAT(powers(set, {{{"Duelist"}, {"Siren", "Deckhand"}, {"Admiral"}, {}, {"Oarsman"}, {}}}),
              ElementsAre(2 + 2 - 2, 3 + 2, 4 + 2, 0, 4, 0));
  EXPECT_THAT(powers(set, {{{"Shipwright", "Shipwright", "Oarsman"},
                            {},
                            {"Kraken", "Oarsman"},
                            {"Deckhand", "Bosun"},
                            {},
                            {}}}),
              ElementsAre(3 + 3 + 4 * 3, 0, 11 + 4 - 1, 2 + 1 - 1 + 3, 0, 0));
}

}  // namespace
}  // namespace ludex::test
