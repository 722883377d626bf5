#include "games/velmar/bots/quick_policy.h"

#include <algorithm>
#include <bit>

namespace ludex::velmar {
namespace {

using Cards = FixedList<CardId, most_in_hand>;
using Subset = unsigned;  // a bit for each of some Cards

/// Finds the best places for some cards. Many plans put the same cards at a location, which is
/// resolved only once for them.
class Placer {
 public:
  static constexpr std::size_t most_cards = 7;

  Placer(const VelmarRules& rules, const Table& table, Seat seat, const Cards& cards,
         bool takes_all, Rng& rng)
      : rules_(rules), table_(table), seat_(seat), cards_(cards), takes_all_(takes_all), rng_(rng) {
    for (auto& leads : leads_) std::fill_n(leads.begin(), 1 << cards.size(), unknown_lead);
  }

  Plan best_plan(int energy) {
    place(0, energy);
    Plan plan;
    for (const Location location : locations) {
      for (Subset rest = best_[location]; rest != 0; rest &= rest - 1)
        plan.push_back({cards_[std::countr_zero(rest)], location});
    }
    return plan;
  }

 private:
  static constexpr int unknown_lead = std::numeric_limits<int>::min();

  int lead_at(Location location) {
    int& lead = leads_[location][placed_[location]];
    if (lead == unknown_lead) {
      Table alone;
      alone[location] = table_[location];
      for (Subset rest = placed_[location]; rest != 0; rest &= rest - 1)
        alone[location][seat_].push_back(cards_[std::countr_zero(rest)]);
      const PerSeat<int> power = resolve(rules_.set(), alone).power[location];
      lead = power[seat_] - power[opponent(seat_)];
    }
    return lead;
  }

  void consider() {
    std::pair merit{0, 0};
    for (const Location location : locations) {
      const int lead = lead_at(location);
      merit.first += std::clamp(lead, -1, 1);
      merit.second += lead;
    }
    if (merit < best_merit_) return;
    equals_ = merit == std::exchange(best_merit_, merit) ? equals_ + 1 : 1;
    if (rng_.below(equals_) == 0) best_ = placed_;
  }

  void place(std::size_t from, int energy) {
    if (!takes_all_ || from == cards_.size()) consider();
    const std::size_t end = takes_all_ ? std::min(from + 1, cards_.size()) : cards_.size();
    for (std::size_t index = from; index < end && rules_.cost(cards_[index]) <= energy; ++index) {
      for (const Location location : locations) {
        if (std::ssize(table_[location][seat_]) + added_[location] == rules_.set().rules.spots)
          continue;
        placed_[location] ^= 1U << index;
        ++added_[location];
        place(index + 1, energy - rules_.cost(cards_[index]));
        --added_[location];
        placed_[location] ^= 1U << index;
      }
    }
  }

  const VelmarRules& rules_;
  const Table& table_;
  Seat seat_;
  const Cards& cards_;
  bool takes_all_;
  Rng& rng_;
  PerLocation<std::array<int, 1 << most_cards>> leads_;
  PerLocation<Subset> placed_{};
  PerLocation<int> added_{};
  PerLocation<Subset> best_{};
  std::pair<int, int> best_merit_{unknown_lead, 0};
  std::uint32_t equals_ = 0;
};

/// Finds the affordable cards with the most worth between them.
struct Packer {
  const VelmarRules& rules;
  const std::vector<int>& worth;
  const Cards& hand;
  Cards taken{};
  Cards best{};
  int best_worth = 0;

  void pack(std::size_t from, int energy, int room, int total) {
    if (total > best_worth) {
      best_worth = total;
      best = taken;
    }
    for (std::size_t index = from;
         room > 0 && index < hand.size() && rules.cost(hand[index]) <= energy; ++index) {
      taken.push_back(hand[index]);
      pack(index + 1, energy - rules.cost(hand[index]), room - 1, total + worth[hand[index]]);
      taken.pop_back();
    }
  }
};

}  // namespace

QuickPolicy::QuickPolicy(const VelmarRules& rules)
    : rules_(rules), worth_(rules.set().cards.size()) {
  for (std::size_t card = 0; card < worth_.size(); ++card) {
    for (const Location location : locations) {
      Table alone;
      alone[location][first_seat].push_back(static_cast<CardId>(card));
      const PerSeat<int> power = resolve(rules.set(), alone).total_power();
      worth_[card] = std::max(worth_[card], power[first_seat] - power[second_seat]);
    }
  }
}

Plan QuickPolicy::plan(const VelmarRules::State& state, const Table& seen, Rng& rng) const {
  const Seat seat = *state.mover;
  const Player& player = state.players[seat];
  const bool packs_first =
      state.turn() < rules_.set().rules.turns || player.hand.size() > Placer::most_cards;
  const Cards hand = rules_.cards_in(player.hand);
  Packer packer{rules_, worth_, hand};
  if (packs_first) {
    int room = 0;
    for (const Location location : locations)
      room += rules_.set().rules.spots - static_cast<int>(seen[location][seat].size());
    packer.pack(0, player.resources.energy, std::min<int>(room, Placer::most_cards), 0);
  }
  return Placer(rules_, seen, seat, packs_first ? packer.best : hand, packs_first, rng)
      .best_plan(player.resources.energy);
}

}  // namespace ludex::velmar
