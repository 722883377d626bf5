#pragma once

#include "base/rng.h"
#include "games/velmar/rules/board.h"

namespace ludex::velmar {

/// Whatever has an ability: a card, or a site on behalf of one player.
struct Source {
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

/// The order in which sources act at one moment: sites from the left, then cards zone by zone.
int precedence(const Board& board, const Source& source, Seat first);

/// Whether a site's ability begins on behalf of the seat. One that begins with shared steps does so
/// only for the seat with priority.
inline bool acts_for(const CardSet& set, const Board& board, const Ability& ability, Seat seat) {
  return seat == board.first || set.shared_steps(ability) == 0;
}

/// Calls `visit(source, ability)` for each ability that waits for any of `traits`, in no set order.
void for_each_ability(const CardSet& set, const Board& board, Traits traits, const auto& visit) {
  if (!board.may_have(traits)) return;
  for (std::size_t at = 0; board.sites_may_have(traits) && at < locations.size(); ++at) {
    const CardId site = board.sites[at];
    if (site == no_card || (set.sites[site].abilities.traits() & traits) == 0) continue;
    for (const Ability& ability : set.sites[site].abilities) {
      if ((ability.watches & traits) == 0) continue;
      for (const Seat seat : seats) {
        if (acts_for(set, board, ability, seat))
          visit(Source{nobody, site, seat, bit(locations[at])}, ability);
      }
    }
  }
  board.for_each_watcher(traits, [&](Handle card) {
    for (const Ability& ability : set[board[card].text].abilities) {
      if ((ability.watches & traits) != 0 && is_in(board[card].zone, ability.zones))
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
Zones locations_in(Reach place, Zones here);

/// The game as an ability sees it. It gives the words of the vocabulary their meaning.
struct Vantage {
  const CardSet& set;
  const Board& board;
  Source source;
  const Powers* powers = nullptr;  ///< Without them it sees lasting power.
  const Handles* it = nullptr;
  Rng* luck = nullptr;  ///< Ongoing abilities have neither this nor `it`.

  [[nodiscard]] bool is_on(Side side, Seat seat) const {
    return side == Side::both || (side == Side::friendly) == (seat == source.seat);
  }
  [[nodiscard]] Zones reach(Reach place) const {
    if (place != Reach::there) return locations_in(place, source.at);
    return it->empty() ? 0 : board[(*it)[0]].at;
  }
  [[nodiscard]] int power(Handle card) const {
    return board[card].power + (powers != nullptr ? powers->gained[card] : 0);
  }

  /// Calls `visit(zone, seat)` zone by zone, for the source's own side first.
  void for_each_pile(Area area, const auto& visit) const {
    const Zones places = reach(area.place) | ~on_table;
    for (Zones rest = area.zones & places; rest != 0; rest &= rest - 1) {
      if (area.side != Side::enemy) visit(first_zone(rest), source.seat);
      if (area.side != Side::friendly) visit(first_zone(rest), opponent(source.seat));
    }
  }

  [[nodiscard]] Handles select(const Selector& selector) const;
  /// Whether the selector would take the card, leaving aside its zone, its place and its pick.
  [[nodiscard]] bool fits(const Selector& selector, Handle card) const;
  [[nodiscard]] int measure(const Measure& measure) const;
  [[nodiscard]] bool meets(const Condition& condition) const;
  /// The step's number times its measure.
  [[nodiscard]] int amount(const Step& step) const;

 private:
  [[nodiscard]] bool passes_filters(const Selector& selector, Handle card) const;
  [[nodiscard]] Handles pick(const Selector& selector, Handles found) const;
  [[nodiscard]] int count(const Selector& selector) const;
};

/// Whether a card's abilities are those that a selector asks for. `text` may be none.
bool has_wanted_text(const CardSet& set, const Selector& selector, CardId text);

}  // namespace ludex::velmar
