#pragma once

#include "games/velmar/rules/rules.h"

namespace ludex::velmar {

/// The cards that one player plays in one turn. Their order cannot matter.
using Plan = FixedList<Play, most_in_hand>;

/// A hand of many free cards has millions of plans. The rest are not looked at.
inline constexpr std::size_t most_plans = 100'000;

/// Calls `visit(plan, table after it)` once for each different plan of the seat, until it returns
/// false.
template <class Visit>
void for_each_plan(const VelmarRules& rules, const VelmarRules::State& state, Seat seat,
                   const Visit& visit) {
  const auto hand = rules.cards_in(state.players[seat].hand);
  Table table = state.table;
  Plan plan;
  std::size_t visited = 0;
  const auto extend = [&](const auto& self, std::size_t from, int energy) -> bool {
    if (!visit(plan, table) || ++visited == most_plans) return false;
    for (std::size_t index = from; index < hand.size() && rules.cost(hand[index]) <= energy;
         ++index) {
      // Copies of a card are taken in order, and go to locations in order.
      const bool is_copy = index > 0 && hand[index] == hand[index - 1];
      if (is_copy && index > from) continue;
      for (const Location location : locations) {
        if (!rules.has_room(table, location, seat) ||
            (is_copy && location < plan[plan.size() - 1].location))
          continue;
        plan.push_back({hand[index], location});
        table[location][seat].push_back(hand[index]);
        if (!self(self, index + 1, energy - rules.cost(hand[index]))) return false;
        table[location][seat].pop_back();
        plan.pop_back();
      }
    }
    return true;
  };
  extend(extend, 0, state.players[seat].resources.energy);
}

/// Plays the plan for the seat to move, and ends its turn.
inline void carry_out(const VelmarRules& rules, VelmarRules::State& state, const Plan& plan) {
  for (const Play play : plan) rules.play(state, play);
  rules.play(state, end_turn);
}

/// Of all plans, one that leaves the best locations won minus lost, then the best difference in
/// power. In the last turn's last move that is perfect play.
Plan greedy_plan(const VelmarRules& rules, const VelmarRules::State& state, Seat seat, Rng& rng);

}  // namespace ludex::velmar
