#pragma once

#include "base/rng.h"
#include "games/velmar/rules/board.h"

namespace ludex::velmar {

/// Whatever has an ability: a card, or a site on behalf of one player.
struct alignas(4) Source {
  Handle card;  ///< Nobody for a site.
  CardId text;  ///< Of the card, or the site.
  Seat seat;
  Zones at;

  bool operator==(const Source&) const = default;
  [[nodiscard]] bool is_site() const { return card == nobody; }
};

inline Source source_of(const Board& board, Handle card) {
  return {card, board[card].text, board[card].seat, board[card].at};
}

inline const Abilities& abilities_of(const CardSet& set, const Source& source) {
  return source.is_site() ? set.sites[source.text].abilities : set[source.text].abilities;
}

inline bool is_on(Side side, const Source& source, Seat seat) {
  return side != (seat == source.seat ? Side::enemy : Side::friendly);
}

/// The order in which sources act at one moment: sites from the left, then cards zone by zone.
int precedence(const Board& board, const Source& source, Seat first);

/// Whether a site's ability begins on behalf of the seat. One that begins with shared steps does so
/// only for the seat with priority.
inline bool acts_for(const CardSet& set, const Board& board, const Ability& ability, Seat seat) {
  return set.shared_steps(ability) == 0 || seat == board.first;
}

/// Calls `visit(source, ability)` for each ability that waits for the one trait, in no set order.
void for_each_ability(const CardSet& set, const Board& board, Traits trait, const auto& visit) {
  for (Zones rest = board.sites_with(trait); rest != 0; rest &= rest - 1) {
    const Location location = first_location(rest);
    const CardId site = board.sites[location];
    for (const Ability& ability : set.sites[site].abilities) {
      if ((ability.watches & trait) == 0) continue;
      Source source{nobody, site, board.first, bit(location)};
      for (int sides = acts_for(set, board, ability, opponent(board.first)) ? 2 : 1; sides > 0;
           --sides) {
        visit(source, ability);
        source.seat = opponent(source.seat);
      }
    }
  }
  board.for_each_watcher(trait, [&](Handle card) {
    for (const Ability& ability : set[board[card].text].abilities) {
      if ((ability.watches & trait) != 0 && is_in(board[card].zone, ability.zones))
        visit(source_of(board, card), ability);
    }
  });
}

/// Power with ongoing abilities counted.
struct Powers {
  PerLocation<PerSeat<int>> totals;
  std::array<int, most_in_game> gained;  ///< By each card of the board.
};

/// The locations that a place other than `there` means from `here`.
inline Zones locations_in(Reach place, Zones here) {
  static constexpr auto table = [] {
    std::array<std::array<Zones, 9>, on_table + 1> by_place{};
    for (int at = 0; at <= on_table; ++at) {
      const std::array<int, 9> all{at,          at << 1 | at >> 1, ~at,     on_table, bit(left),
                                   bit(center), bit(right),        at >> 1, at << 1};
      std::ranges::transform(all, by_place[at].begin(), [](int zones) { return zones & on_table; });
    }
    return by_place;
  }();
  return table[here][static_cast<std::size_t>(place)];
}

/// The game as an ability sees it. It gives the words of the vocabulary their meaning.
struct Vantage {
  const CardSet& set;
  const Board& board;
  Source source;
  const Powers* powers = nullptr;  ///< Without them it sees lasting power.
  const Handles* it = nullptr;
  Rng* luck = nullptr;  ///< Ongoing abilities have neither this nor `it`.

  [[nodiscard]] bool is_on(Side side, Seat seat) const { return velmar::is_on(side, source, seat); }
  [[nodiscard]] Zones reach(Reach place) const {
    if (place != Reach::there) return locations_in(place, source.at);
    return it->empty() ? 0 : board[(*it)[0]].at;
  }
  [[nodiscard]] int power(Handle card) const {
    return board[card].power + (powers != nullptr ? powers->gained[card] : 0);
  }

  [[nodiscard]] Zones zones_of(Area area) const {
    return area.zones & (reach(area.place) | ~on_table);
  }

  /// Calls `visit(zone, seat)` zone by zone, for the source's own side first.
  void for_each_pile(Area area, const auto& visit) const {
    for (Zones rest = zones_of(area); rest != 0; rest &= rest - 1) {
      if (area.side != Side::enemy) visit(first_zone(rest), source.seat);
      if (area.side != Side::friendly) visit(first_zone(rest), opponent(source.seat));
    }
  }

  [[nodiscard]] Handles select(const Selector& selector) const;
  /// Whether select() would give the card.
  [[nodiscard]] bool selects(const Selector& selector, Handle card) const;
  /// The same, leaving aside the selector's zone, its place and its pick.
  [[nodiscard]] bool fits(const Selector& selector, Handle card) const;
  /// Drops the cards that do not pass the selector's filters.
  void filter(const Selector& selector, Handles& cards) const;
  [[nodiscard, gnu::noinline]] int measure(const Measure& measure) const;
  [[nodiscard]] bool meets(const Condition& condition) const {
    if (condition.at != on_table && (condition.at & source.at) == 0) return false;
    return condition.tests.empty() || passes(condition.tests);
  }
  /// The step's number times its measure.
  [[nodiscard]] int amount(const Step& step) const {
    if (!step.times) return step.amount;
    const std::int64_t product = std::int64_t{step.amount} * measure(*step.times);
    return static_cast<int>(std::clamp<std::int64_t>(product, -largest_power, largest_power));
  }

 private:
  void for_each_filter(const Selector& selector, const auto& visit) const;
  [[nodiscard, gnu::noinline]] bool passes(std::span<const Test> tests) const;
  void pick(const Selector& selector, Handles& found) const;
  [[nodiscard]] int count(const Selector& selector) const;
};

/// Whether a card's abilities are those that a selector asks for. `text` may be none.
bool has_wanted_text(const CardSet& set, const Selector& selector, CardId text);

}  // namespace ludex::velmar
