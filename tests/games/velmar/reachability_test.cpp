#include "games/velmar/rules/reachability.h"

#include "base/rng.h"
#include "support/judging.h"

namespace ludex::test {
namespace {

using namespace velmar;

/// Whether the cards can be played on exactly these turns.
bool playable(const Settings& rules, const std::vector<int>& costs, const std::vector<int>& turns) {
  int drawn = std::min(rules.starting_hand, rules.deck_size);
  int played = 0;
  for (int turn = 1; turn <= rules.turns; ++turn) {
    if (drawn < rules.deck_size && drawn - played < rules.hand_limit) ++drawn;
    int spent = 0;
    for (std::size_t card = 0; card < costs.size(); ++card) {
      if (turns[card] != turn) continue;
      spent += costs[card];
      ++played;
    }
    if (spent > turn || played > drawn) return false;
  }
  return played == std::ssize(costs);
}

bool playable_somehow(const Settings& rules, const std::vector<int>& costs,
                      std::vector<int> turns = {}) {
  if (turns.size() == costs.size()) return playable(rules, costs, turns);
  for (turns.push_back(1); turns.back() <= rules.turns; ++turns.back()) {
    if (playable_somehow(rules, costs, turns)) return true;
  }
  return false;
}

TEST(VelmarReachability, AgreesWithTryingEveryTurnForEveryCard) {
  Rng rng(1, "reachability");
  const auto from = [&](int least, int most) {
    return least + static_cast<int>(rng.below(most - least + 1));
  };
  int reachable = 0;
  for (int trial = 0; trial < 600; ++trial) {
    CardSet set{{.turns = from(2, 4), .hand_limit = from(1, 4), .deck_size = from(3, 9)}};
    set.rules.starting_hand = from(0, set.rules.hand_limit);
    for (int cost = 0; cost <= 4; ++cost) set.cards.push_back({{std::to_string(cost)}, cost});
    Table table;
    std::vector<int> costs(from(1, 6));
    for (int& cost : costs) {
      cost = from(0, from(1, 4));
      table[rng.below(3)][second_seat].push_back(static_cast<CardId>(cost));
    }

    const auto schedule = find_schedule(set, table, second_seat);
    ASSERT_EQ(schedule.has_value(), playable_somehow(set.rules, costs)) << trial;
    if (!schedule) continue;
    ++reachable;
    std::vector<int> turns(costs.size());
    std::ranges::transform(*schedule, turns.begin(), &ScheduledPlay::turn);
    std::ranges::transform(*schedule, costs.begin(), &ScheduledPlay::card);
    ASSERT_TRUE(playable(set.rules, costs, turns)) << trial;
  }
  EXPECT_THAT(reachable, AllOf(testing::Gt(100), testing::Lt(500)));
}

TEST(VelmarReachability, AnUnreachableTableIsScoredWithTheReason) {
  EXPECT_THAT(clean_text("1 Gale\n2 Guardian Guardian\n0\n0\n0\n0"),
              StartsWith("Player 2\nwarning 2:0: no game reaches this table: Player 2 cannot pay "
                         "for Guardian (6) and Guardian (6)"));
}

TEST(VelmarReachability, TheReasonFollowsTheSetsRules) {
  const auto reason = [](const std::string& rules) {
    const std::string set = R"({"version": 1, "cards": [{"name": "A", "cost": 0, "power": 1},
        {"name": "B", "cost": 0, "power": 1}], "rules": {)" +
                            rules + "}}";
    return clean_text("3 A A A\n0\n0\n0\n0\n0", {.game_options = {{"cards", set}}});
  };
  EXPECT_EQ(reason(""), "Player 1\n");
  EXPECT_THAT(reason(R"("deck_size": 2)"), HasSubstr("has 3 cards, but a deck holds 2"));
  EXPECT_THAT(reason(R"("deck_size": 4, "copies": 2)"),
              HasSubstr("has 3 copies of A, but a deck holds at most 2"));
  EXPECT_THAT(reason(R"("turns": 2, "starting_hand": 0)"),
              HasSubstr("cannot draw 3 cards in time"));
}

}  // namespace
}  // namespace ludex::test
