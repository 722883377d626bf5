#pragma once

#include "bots/budget.h"
#include "games/velmar/rules/rules.h"

namespace ludex::velmar {

/// The cards that one player plays in one turn, in order.
using Plan = FixedList<Play, most_in_hand>;

/// A hand of many free cards has millions of plans. The rest are not looked at.
inline constexpr std::size_t most_plans = 100'000;
/// The same for the rival's plans, which a search goes through again and again.
inline constexpr std::size_t most_replies = 10'000;

/// When to stop going through plans.
struct PlanLimit {
  Budget* budget = nullptr;
  double share = 1;  ///< Of its time.
  std::size_t most = most_plans;

  /// Even with no time left it sees enough of them for one to play a whole hand.
  [[nodiscard]] bool is_reached(std::size_t plans) const {
    return plans == most || (plans > most_in_hand && budget != nullptr && !budget->has_time(share));
  }
};

/// Takes out the play to make first. Where the order cannot matter, that is the dearest card.
inline Play take_next(const VelmarRules& rules, Plan& plan) {
  if (plan.empty()) return end_turn;
  if (!rules.plays_commute()) std::rotate(plan.begin(), plan.begin() + 1, plan.end());
  return plan.pop_back();
}

/// Where the card may not go next. Copies go to locations in order, so that no plan comes twice.
inline Zones barred_after(const Plan& plan, const Instance& card) {
  if (plan.empty() || plan.back().card != card.card) return card.barred;
  return card.barred | (bit(plan.back().location) - 1);
}

/// Calls `visit(plan)` for each choice of cards and places that the seat is offered now, cheapest
/// card first.
template <class Visit>
void for_each_plan(const VelmarRules& rules, const Board& board, Seat seat, const Visit& visit,
                   PlanLimit limit = {}) {
  const Pile hand = sorted_hand(board, seat);
  const Purse& purse = board.purses[seat];
  PerLocation<int> room;
  for (const Location location : locations)
    room[location] = board.free_spots(rules.set().rules, location, seat);
  Plan plan;
  std::size_t visited = 0;
  const auto extend = [&](const auto& self, std::size_t from, int energy) -> bool {
    visit(plan);
    if (limit.is_reached(++visited)) return false;
    if (purse.plays + std::ssize(plan) >= purse.most_plays) return true;
    for (std::size_t index = from; index < hand.size() && board[hand[index]].price <= energy;
         ++index) {
      const Instance& card = board[hand[index]];
      // Copies of a card are taken in order.
      const bool is_copy = index > 0 && card.card == board[hand[index - 1]].card;
      if (is_copy && index > from) continue;
      const Zones barred = barred_after(plan, card);
      for (const Location location : locations) {
        if (room[location] == 0 || is_in(zone_of(location), barred)) continue;
        plan.push_back({card.card, location});
        --room[location];
        if (!self(self, index + 1, energy - card.price)) return false;
        ++room[location];
        plan.pop_back();
      }
    }
    return true;
  };
  extend(extend, 0, purse.energy);
}

/// Plays the cards, and is false if an ability has ruled any out meanwhile. The turn goes on.
inline bool lay(const VelmarRules& rules, VelmarRules::State& state, Seat seat,
                std::span<const Play> plan) {
  bool is_whole = true;
  for (const Play play : plan) {
    // For speed: plays that commute cannot rule each other out.
    if (rules.plays_commute() || rules.allows(state, seat, play))
      rules.play_card(state, seat, play);
    else
      is_whole = false;
  }
  return is_whole;
}

/// How the game ends if nobody plays another card. It uses the state up.
Resolution outlook(const VelmarRules& rules, VelmarRules::State& state);

inline Resolution outlook(const VelmarRules& rules, VelmarRules::State state, Seat seat,
                          const Plan& plan) {
  lay(rules, state, seat, plan);
  return outlook(rules, state);
}

inline PerLocation<int> leads_of(const Resolution& result, Seat seat) {
  PerLocation<int> leads;
  for (const Location at : locations)
    leads[at] = result.power[at][seat] - result.power[at][opponent(seat)];
  return leads;
}

/// Locations won minus lost, and then the lead in power.
inline std::pair<int, int> merit(const PerLocation<int>& leads) {
  std::pair merit{0, 0};
  for (const int lead : leads) {
    merit.first += std::clamp(lead, -1, 1);
    merit.second += lead;
  }
  return merit;
}
inline std::pair<int, int> merit(const Resolution& result, Seat seat) {
  return merit(leads_of(result, seat));
}

/// Whether the seat has seen all of its rival's plays, and ends the game with its own.
inline bool has_last_word(const VelmarRules& rules, int turn, Seat seat) {
  return turn == rules.set().rules.turns && !rules.is_simultaneous() && seat != rules.lead(turn);
}

/// Whether greedy_plan() is then perfect.
inline bool can_end_exactly(const VelmarRules& rules, int turn, Seat seat) {
  return has_last_word(rules, turn, seat) && rules.plays_commute();
}

/// Of all plans, one whose outlook has the most merit.
Plan greedy_plan(const VelmarRules& rules, const VelmarRules::State& state, Seat seat, Rng& rng,
                 PlanLimit limit = {});

}  // namespace ludex::velmar
