#include "games/velmar/rules/resolution.h"

#include <cstdlib>

namespace ludex::velmar {
namespace {

bool covers(Side side, Seat owner, Seat seat) {
  return side == Side::both || (side == Side::friendly) == (seat == owner);
}

bool covers(Reach place, Location from, Location location) {
  switch (place) {
    case Reach::here: return location == from;
    case Reach::adjacent: return std::abs(location - from) == 1;
    case Reach::elsewhere: return location != from;
    case Reach::left: return location == left;
    case Reach::center: return location == center;
    case Reach::right: return location == right;
    case Reach::anywhere: break;
  }
  return true;
}

/// The table from the spot of a card with an ability. It shows only which cards stand where,
/// never their power after other abilities, so the order in which abilities apply cannot matter.
struct Vantage {
  const CardSet& set;
  const Table& table;
  Spot source;

  template <class Visit>
  void for_each_row(Area area, const Visit& visit) const {
    for (const Location location : locations) {
      if (!covers(area.place, source.location, location)) continue;
      for (const Seat seat : seats) {
        if (covers(area.side, source.seat, seat)) visit(location, seat);
      }
    }
  }

  template <class Visit>
  void for_each_card(const Selector& selector, const Visit& visit) const {
    for_each_row(selector.area, [&](Location location, Seat seat) {
      Spot spot{location, seat, 0};
      for (const CardId id : table[location][seat]) {
        const Card& card = set[id];
        const bool has_ability = card.ability.has_value();
        if (selector.cost.contains(card.cost) &&
            selector.has_ability.value_or(has_ability) == has_ability &&
            !(selector.other && spot == source)) {
          visit(spot, card);
        }
        ++spot.index;
      }
    });
  }

  [[nodiscard]] int count(const Selector& selector) const {
    int found = 0;
    for_each_card(selector, [&](Spot /*spot*/, const Card& /*card*/) { ++found; });
    return found;
  }

  [[nodiscard]] bool meets(const Condition& condition) const {
    return condition.at[source.location] &&
           (!condition.counted || condition.count.contains(count(*condition.counted)));
  }
};

template <class Grant>
void apply(const Card& owner, const Ability& ability, const Vantage& vantage, const Grant& grant) {
  if (!vantage.meets(ability.when)) return;
  const int added = ability.amount * (ability.for_each ? vantage.count(*ability.for_each) : 1);
  const auto to_card = [&](Spot spot, const Card& card) {
    // Multiplying touches the printed power alone, so it is an addition like any other.
    const int amount = ability.effect == Effect::add ? added : (ability.amount - 1) * card.power;
    grant(Bonus{vantage.source, spot.location, spot.seat, spot.index, amount});
  };
  const auto to_total = [&](Location location, Seat seat) {
    grant(Bonus{vantage.source, location, seat, std::nullopt, added});
  };
  switch (ability.target) {
    case Target::self: to_card(vantage.source, owner); break;
    case Target::cards: vantage.for_each_card(ability.targets, to_card); break;
    case Target::total: vantage.for_each_row(ability.targets.area, to_total); break;
  }
}

/// Applies every ability, and gives the rows' printed power.
template <class Grant>
Resolution apply_abilities(const CardSet& set, const Table& table, const Grant& grant) {
  Resolution printed;
  for (const Location location : locations) {
    for (const Seat seat : seats) {
      Spot spot{location, seat, 0};
      for (const CardId id : table[location][seat]) {
        const Card& card = set[id];
        printed.power[location][seat] += card.power;
        if (card.ability) apply(card, *card.ability, {set, table, spot}, grant);
        ++spot.index;
      }
    }
  }
  return printed;
}

}  // namespace

Resolution resolve(const CardSet& set, const Table& table) {
  PerLocation<PerSeat<int>> gained{};
  Resolution resolution = apply_abilities(
      set, table, [&](const Bonus& bonus) { gained[bonus.location][bonus.seat] += bonus.amount; });
  for (const Location location : locations) {
    for (const Seat seat : seats) resolution.power[location][seat] += gained[location][seat];
  }
  return resolution;
}

std::vector<Bonus> bonuses(const CardSet& set, const Table& table) {
  std::vector<Bonus> all;
  apply_abilities(set, table, [&](const Bonus& bonus) {
    if (bonus.amount != 0) all.push_back(bonus);
  });
  return all;
}

PerSeat<int> Resolution::locations_won() const {
  PerSeat<int> won{};
  for (const PerSeat<int>& contest : power) {
    for (const Seat seat : seats) won[seat] += contest[seat] > contest[opponent(seat)] ? 1 : 0;
  }
  return won;
}

PerSeat<int> Resolution::total_power() const {
  PerSeat<int> total{};
  for (const PerSeat<int>& contest : power) {
    for (const Seat seat : seats) total[seat] += contest[seat];
  }
  return total;
}

Decider Resolution::decider() const {
  if (leader(locations_won())) return Decider::most_locations;
  return leader(total_power()) ? Decider::power : Decider::tie;
}

Outcome Resolution::outcome() const {
  const PerSeat<int> won = locations_won();
  return {{won[first_seat], won[second_seat]}, leader(leader(won) ? won : total_power())};
}

}  // namespace ludex::velmar
