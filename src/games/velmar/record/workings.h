#pragma once

#include <fmt/core.h>

#include "games/velmar/rules/resolution.h"

namespace ludex::velmar {

/// The power of one card, or of the bonuses to a row's total, with where it came from.
struct Working {
  int power = 0;
  std::string sum;
  bool is_changed = false;  ///< By any bonus, even if they cancel.
};

class Workings {
 public:
  Workings(const CardSet& set, const Table& table)
      : set_(set), table_(table), bonuses_(bonuses(set, table)) {}

  [[nodiscard]] Working of(Location location, Seat seat, std::optional<std::uint8_t> index) const {
    Working working;
    if (index) {
      working.power = card_at({location, seat, *index}).power;
      working.sum = fmt::format("{} printed", working.power);
    }
    for (const Bonus& bonus : bonuses_) {
      if (bonus.location != location || bonus.seat != seat || bonus.index != index) continue;
      working.is_changed = true;
      working.power += bonus.amount;
      working.sum += fmt::format("{}{:+} from {}", working.sum.empty() ? "" : ", ", bonus.amount,
                                 source_of(bonus));
    }
    return working;
  }

  [[nodiscard]] const Card& card_at(Spot spot) const {
    return set_[table_[spot.location][spot.seat][spot.index]];
  }

 private:
  [[nodiscard]] std::string source_of(const Bonus& bonus) const {
    const Spot source = bonus.source;
    const Card& card = card_at(source);
    const std::string ability =
        card.ability && !card.ability->name.empty() ? card.ability->name : "ability";
    const bool same_row = source.location == bonus.location && source.seat == bonus.seat;
    if (same_row && source.index == bonus.index) return "its own " + ability;
    return fmt::format(
        "{}{}'s {}{}", source.seat == bonus.seat ? "" : "the enemy ", card.name, ability,
        source.location == bonus.location ? "" : fmt::format(" ({})", name_of(source.location)));
  }

  const CardSet& set_;
  const Table& table_;
  std::vector<Bonus> bonuses_;
};

}  // namespace ludex::velmar
