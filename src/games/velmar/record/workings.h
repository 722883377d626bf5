#pragma once

#include <fmt/core.h>

#include "games/velmar/rules/resolution.h"

namespace ludex::velmar {

/// The power of one card, or of the bonuses to a row's total, with where it came from.
struct Working {
  int power = 0;
  std::string sum;
  bool is_changed = false;  ///< By any bonus, even if they cancel.

  void add(int amount, std::string_view source) {
    is_changed = true;
    power += amount;
    sum += fmt::format("{}{:+} from {}", sum.empty() ? "" : ", ", amount, source);
  }
};

class Workings {
 public:
  Workings(const CardSet& set, const Board& board)
      : set_(set), board_(board), bonuses_(bonuses(set, board)) {}

  /// `card` is nobody for the row's total.
  [[nodiscard]] Working of(Location location, Seat seat, Handle card) const {
    Working working;
    if (card != nobody) {
      working.power = set_[board_[card].card].power;
      working.sum = fmt::format("{} printed", working.power);
    }
    const int lasting = card == nobody ? board_.bonus[location][seat] : board_[card].power;
    if (lasting != working.power) working.add(lasting - working.power, "earlier effects");
    for (const Bonus& bonus : bonuses_) {
      if (bonus.location == location && bonus.seat == seat && bonus.card == card)
        working.add(bonus.amount, source_of(bonus));
    }
    return working;
  }

 private:
  [[nodiscard]] std::string source_of(const Bonus& bonus) const {
    const Source source = bonus.source;
    if (source.is_site()) return set_.sites[source.text].name;
    const std::string ability = bonus.ability->name.empty() ? "ability" : bonus.ability->name;
    if (source.card == bonus.card) return "its own " + ability;
    const Location from = first_location(source.at);
    return fmt::format("{}{}'s {}{}", source.seat == bonus.seat ? "" : "the enemy ",
                       set_[board_[source.card].card].name, ability,
                       from == bonus.location ? "" : fmt::format(" ({})", name_of(from)));
  }

  const CardSet& set_;
  const Board& board_;
  std::vector<Bonus> bonuses_;
};

}  // namespace ludex::velmar
