#pragma once

#include <fmt/core.h>

#include "games/velmar/rules/events.h"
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
  /// With the events that led to the board, lasting changes are named too.
  Workings(const CardSet& set, const Board& board, std::span<const Event> events = {})
      : set_(set), board_(board), events_(events), bonuses_(bonuses(set, board)) {}

  /// `card` is nobody for the row's total.
  [[nodiscard]] Working of(Location location, Seat seat, Handle card) const {
    Working working;
    if (card != nobody) {
      working.power = set_[board_[card].card].power;
      working.sum = fmt::format("{} printed", working.power);
    }
    const int lasting = card == nobody ? board_.bonus[location][seat] : board_[card].power;
    for (const auto& [source, amount] : changes_to(location, seat, card))
      working.add(amount, source);
    if (lasting != working.power)
      working.add(lasting - working.power, events_.empty() ? "earlier effects" : "unseen effects");
    for (const Bonus& bonus : bonuses_) {
      if (bonus.location == location && bonus.seat == seat && bonus.card == card)
        working.add(bonus.amount, source_of(bonus));
    }
    return working;
  }

 private:
  using Changes = std::vector<std::pair<std::string, int>>;

  /// What each card or site has lastingly added.
  [[nodiscard]] Changes changes_to(Location location, Seat seat, Handle card) const {
    Changes changes;
    for (const Event& event : events_) {
      if (event.what != Happening::effect || event.card != card || !event.cause) continue;
      if (card == nobody && (event.location != location || event.seat != seat)) continue;
      if (event.effect == Effect::become) changes.clear();
      const int amount = gain_in(event);
      if (amount == 0) continue;
      const std::string source = source_of(*event.cause, card);
      const auto known = std::ranges::find(changes, source, &Changes::value_type::first);
      (known == changes.end() ? changes.emplace_back(source, 0) : *known).second += amount;
    }
    return changes;
  }

  [[nodiscard]] int gain_in(const Event& event) const {
    const bool is_visible = event.after && event.after->card != no_card;
    if (event.effect == Effect::copy && is_visible)
      return event.after->power - set_[event.after->card].power;
    if (event.effect != Effect::add) return 0;
    return is_visible ? event.after->power - event.before->power : event.amount;
  }

  [[nodiscard]] std::string source_of(const Cause& cause, Handle card) const {
    if (!cause.card) return set_.sites[cause.source.text].name;
    if (cause.card->card == no_card) return "a hidden card";
    return cause.source.card == card ? "its own ability" : set_[cause.card->card].name;
  }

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
  std::span<const Event> events_;
  std::vector<Bonus> bonuses_;
};

}  // namespace ludex::velmar
