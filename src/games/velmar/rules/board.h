#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <span>
#include <utility>

#include "base/rng.h"
#include "games/velmar/rules/hand_index.h"

namespace ludex::velmar {

inline constexpr int most_energy = 99;

/// What one player may spend.
struct Purse {
  int energy = 1;
  int income = 0;   ///< The energy with which this turn began.
  int unspent = 0;  ///< In the last turn that has ended.
  int extra = 0;    ///< For the next turn.
  int raise = 0;    ///< For every later turn.
  int plays = 0;    ///< In this turn.
  int most_plays = most_in_game;

  bool operator==(const Purse&) const = default;
};

/// Everything that abilities can see or change. It knows where cards are, and no rule but room.
class Board {
 public:
  int turn = 0;
  Seat first = first_seat;  ///< Whose abilities go first in this turn.
  PerLocation<CardId> sites{no_card, no_card, no_card};
  PerLocation<PerSeat<std::int16_t>> bonus{};  ///< Lasting power that belongs to no card.
  PerSeat<Purse> purses;
  PerSeat<Handle> latest{nobody, nobody};  ///< The last play that has been resolved.

  // With a constructor of its own, no kind of initialisation clears the unused cards.
  Board() {}  // NOLINT(modernize-use-equals-default)

  /// Whether all is alike but the handles.
  bool operator==(const Board& other) const;

  const Instance& operator[](Handle card) const { return pool_.cards[card]; }
  /// Only what no pile, index or sum depends on may be changed in this way.
  Instance& operator[](Handle card) { return pool_.cards[card]; }
  [[nodiscard]] int size() const { return pool_.size; }

  [[nodiscard]] const Pile& pile(Zone zone, Seat seat) const {
    return pool_.piles[static_cast<std::size_t>(zone)][seat];
  }
  [[nodiscard]] const Pile& row(Location location, Seat seat) const {
    return pile(zone_of(location), seat);
  }
  [[nodiscard]] const Pile& hand(Seat seat) const { return pile(Zone::hand, seat); }
  [[nodiscard]] const HandIndex& hand_index(Seat seat) const { return pool_.indexes[seat]; }
  /// Whether each card of the hand is offered as it is printed, or is too dear either way.
  /// `affordable` has a bit for each card of the set whose printed cost can be paid.
  [[nodiscard]] bool offers_as_printed(Seat seat, std::uint64_t affordable) const {
    return (pool_.indexes[seat].held() & (cheapened_ | (hindered_ & affordable))) == 0 &&
           pool_.indexes[seat].is_regular();
  }
  /// A bit for each of the first cards of the set of which a copy may cost less than is printed.
  [[nodiscard]] std::uint64_t cheapened() const { return cheapened_; }
  [[nodiscard]] int index_of(Handle card) const {
    return index_in(pile((*this)[card].zone, (*this)[card].seat), card);
  }

  /// With no ongoing ability counted.
  [[nodiscard]] int lasting_total(Location location, Seat seat) const {
    return pile_powers_[location][seat] + bonus[location][seat];
  }

  /// A card that waits has its spot kept.
  [[nodiscard]] int free_spots(const Settings& rules, Location location, Seat seat) const {
    return rules.spots - static_cast<int>(taken_[seat] >> 8 * location & 0xff);
  }
  /// The locations with a free spot.
  [[nodiscard]] Zones open_places(const Settings& rules, Seat seat) const {
    const std::uint32_t signs = ((0x7f + rules.spots) * 0x010101 - taken_[seat]) & 0x808080;
    return signs * 0x4081 >> 21 & on_table;  // which brings the three bits together
  }
  [[nodiscard]] bool has_room(const Settings& rules, Zone zone, Seat seat) const {
    if (is_in(zone, on_table)) return free_spots(rules, static_cast<Location>(zone), seat) > 0;
    return std::ssize(pile(zone, seat)) < (zone == Zone::hand ? rules.hand_limit : most_in_deck);
  }

  /// Puts a new card on top of the pile that it names.
  Handle add(const CardSet& set, const Instance& instance);
  /// As add() for each card from the bottom up, but quicker. `printed` has the cards of the set.
  void add_deck(std::span<const Instance> printed, const Deck& deck);
  /// The other must name the same pile.
  void replace(const CardSet& set, Handle card, const Instance& other);
  /// Puts secret cards in place of both decks and the other seat's hand.
  void hide_from(Seat seat);
  /// As replace() of a secret card by a printed one of its seat, but quicker.
  void uncover(Handle card, const Instance& printed);
  void set_power(Handle card, std::int16_t power) {
    Instance& instance = (*this)[card];
    power_in(instance) += power - std::exchange(instance.power, power);
  }
  void set_price(Handle card, int price);
  void bar(Handle card, Zones places);
  void put_site(const CardSet& set, Location location, CardId site);

  /// Moves a card to the top of another pile, but not that of the cards that wait.
  void send(Handle card, Zone zone, Seat seat);
  /// The same from the hand to the table, which is quicker, as are the next three.
  [[gnu::always_inline]] void lay(Handle card, Location location, Seat seat) {
    take_from_hand(card, seat);
    put_on_table(card, location, seat);
    taken_[seat] += spot_at(location);
  }
  /// From the hand to the cards that wait.
  [[gnu::always_inline]] void keep_waiting(Handle card, Location location) {
    const Seat seat = (*this)[card].seat;
    take_from_hand(card, seat);
    put(card, Zone::waiting, bit(location), seat);
    taken_[seat] += spot_at(location);
  }
  /// The first card that waits, to the spot that it has kept.
  [[gnu::always_inline]] Handle show_next(Seat seat) {
    static_assert(locations.size() * most_spots <= 2 * pile_block);
    const Handle card = take_first(own_pile(Zone::waiting, seat));
    put_on_table(card, first_location((*this)[card].at), seat);
    return card;
  }
  /// From the top of a deck to the hand.
  [[gnu::always_inline]] Handle draw(Seat seat) {
    const Handle card = own_pile(Zone::deck, seat).pop_back();
    Instance& instance = (*this)[card];
    instance.zone = Zone::hand;
    instance.came = static_cast<std::uint8_t>(turn);
    own_pile(Zone::hand, seat).push_back(card);
    pool_.indexes[seat].add(instance.card, card);
    if (is_in(Zone::hand, instance.watches_from)) [[unlikely]]
      note_watcher(card, Zone::hand);
    return card;
  }
  void shuffle_deck(Seat seat, Rng& rng) { rng.shuffle(own_pile(Zone::deck, seat)); }
  /// Moves the top card of a pile down to this index.
  void sink(Handle card, std::size_t index) {
    Pile& own = own_pile((*this)[card]);
    std::rotate(own.begin() + index, own.end() - 1, own.end());
  }

  /// False if no card or site has yet watched for any of these.
  [[nodiscard]] bool may_have(Traits traits) const { return (traits_ & traits) != 0; }
  /// The locations whose sites watch for it.
  [[nodiscard]] Zones sites_with(Traits trait) const {
    Traits found = 0;
    for (const Location location : locations) found |= (site_traits_[location] & trait) << location;
    return static_cast<Zones>(found >> std::countr_zero(trait));
  }
  /// Visits the cards that may watch for this one trait where they are, in no set order.
  [[gnu::always_inline]] void for_each_watcher(Traits trait, const auto& visit) const {
    const std::uint32_t watchers = watchers_[std::countr_zero(trait)];
    for (int base = 0; watchers != 0 && base < size(); base += 32) {
      for (std::uint32_t rest = watchers; rest != 0; rest &= rest - 1) {
        const int card = base + std::countr_zero(rest);
        if (card < size() && (pool_.cards[card].traits & trait) != 0)
          visit(static_cast<Handle>(card));
      }
    }
  }

 private:
  static constexpr std::size_t zone_count = static_cast<std::size_t>(Zone::waiting) + 1;

  struct Cards {
    std::array<PerSeat<Pile>, zone_count> piles;
    PerSeat<HandIndex> indexes;
    int size = 0;
    std::array<Instance, most_in_game> cards;
  };
  /// Most games use a tenth of the cards, so only that part is ever written or copied.
  struct Pool : Cards {
    Pool() {}                                   // NOLINT(modernize-use-equals-default)
    Pool(const Pool& other) { *this = other; }  // NOLINT(bugprone-copy-constructor-init)
    Pool& operator=(const Pool& other) {        // NOLINT(bugprone-unhandled-self-assignment)
      static_assert(std::is_trivially_copyable_v<Cards>);
      std::memmove(static_cast<Cards*>(this), static_cast<const Cards*>(&other),
                   offsetof(Cards, cards) + other.size * sizeof(Instance));
      return *this;
    }
  };

  Pile& own_pile(Zone zone, Seat seat) { return pool_.piles[static_cast<std::size_t>(zone)][seat]; }
  Pile& own_pile(const Instance& instance) { return own_pile(instance.zone, instance.seat); }

  [[gnu::always_inline]] void take_from_hand(Handle card, Seat seat) {
    take_from(own_pile(Zone::hand, seat), card);
    pool_.indexes[seat].remove((*this)[card].card);
    mend_index(seat);
  }
  /// A hand may be regular again once a card has left it.
  void mend_index(Seat seat) {
    if (!pool_.indexes[seat].is_regular()) [[unlikely]]
      index_anew(seat);
  }
  void index_anew(Seat seat);

  [[gnu::always_inline]] void put(Handle card, Zone zone, Zones at, Seat seat) {
    Instance& instance = (*this)[card];
    instance.zone = zone;
    instance.at = at;
    instance.came = static_cast<std::uint8_t>(turn);
    instance.price = instance.cost;
    instance.barred = 0;
    own_pile(zone, seat).push_back(card);
    if (zone != Zone::waiting) note_watcher(card, zone);
  }
  [[gnu::always_inline]] void put_on_table(Handle card, Location location, Seat seat) {
    pile_powers_[location][seat] += (*this)[card].power;
    put(card, zone_of(location), bit(location), seat);
  }

  void enter(const CardSet& set, Handle card, const Instance& instance);

  static std::uint32_t spot_at(Location location) { return 1U << 8 * location; }
  static std::uint32_t spot_of(const Instance& card) {
    const bool has_one = is_in(card.zone, on_table | bit(Zone::waiting));
    return has_one ? spot_at(first_location(card.at)) : 0;
  }

  int& power_in(const Instance& instance) {
    return pile_powers_[static_cast<std::size_t>(std::min(instance.zone, Zone::hand))]
                       [instance.seat];
  }

  /// Keeps `cheapened_` and `hindered_` true. The card's price may return to its cost at any time.
  void note_offer(const Instance& card, int usual_cost);

  /// It takes no branch for a card that watches for one trait or none.
  [[gnu::always_inline]] void note_watcher(Handle card, Zone zone) {
    const Instance& instance = (*this)[card];
    constexpr Traits none = 1U << watched_traits;
    const Traits watches = instance.watches_from >> static_cast<int>(zone) & 1;
    Traits traits = instance.traits & (none - 1) & -watches;
    traits_ |= traits;
    do {
      watchers_[std::countr_zero(traits | none)] |= 1U << card % 32;
      traits &= traits - 1;
    } while (traits != 0);
  }

  // These four only grow, since a card seldom leaves, and a bit too many does no harm.
  Traits traits_ = 0;
  std::array<std::uint32_t, watched_traits + 1> watchers_{};  // cards that are 32 apart share a bit
  std::uint64_t cheapened_ = 0;  // a bit for each card of the set of which a copy has cost less
  std::uint64_t hindered_ = 0;   // or has cost more, or been barred

  PerLocation<Traits> site_traits_{};
  std::array<PerSeat<int>, locations.size() + 1> pile_powers_{};  // the last is a dump for the rest
  PerSeat<std::uint32_t> taken_{};  // a byte for each location, which counts its spots
  Pool pool_;
};

Board board_of(const CardSet& set, const Table& table);
Table table_of(const Board& board);

/// With the cards that wait standing at their locations, and nothing set off by them.
Board preview(Board board);

}  // namespace ludex::velmar
