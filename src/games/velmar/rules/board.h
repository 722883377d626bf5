#pragma once

#include <algorithm>
#include <cstring>
#include <ranges>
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
    return piles_[static_cast<std::size_t>(zone)][seat];
  }
  [[nodiscard]] const Pile& row(Location location, Seat seat) const {
    return pile(zone_of(location), seat);
  }
  [[nodiscard]] const Pile& hand(Seat seat) const { return pile(Zone::hand, seat); }
  [[nodiscard]] const HandIndex& hand_index(Seat seat) const { return indexes_[seat]; }
  [[nodiscard]] int index_of(Handle card) const {
    const Pile& own = pile((*this)[card].zone, (*this)[card].seat);
    return static_cast<int>(std::ranges::find(own, card) - own.begin());
  }

  /// With no ongoing ability counted.
  [[nodiscard]] int lasting_total(Location location, Seat seat) const {
    return pile_powers_[location][seat] + bonus[location][seat];
  }

  /// A card that waits has its spot kept.
  [[nodiscard]] int free_spots(const Settings& rules, Location location, Seat seat) const {
    return rules.spots - static_cast<int>(row(location, seat).size()) - kept_[location][seat];
  }
  [[nodiscard]] bool has_room(const Settings& rules, Zone zone, Seat seat) const {
    if (is_in(zone, on_table)) return free_spots(rules, static_cast<Location>(zone), seat) > 0;
    return std::ssize(pile(zone, seat)) < (zone == Zone::hand ? rules.hand_limit : most_in_deck);
  }

  /// Puts a new card on top of the pile that it names.
  Handle add(const CardSet& set, const Instance& instance) {
    const auto card = static_cast<Handle>(pool_.size++);
    own_pile(instance).push_back(card);
    enter(set, card, instance);
    return card;
  }
  /// As add() for each card from the bottom up, but quicker. `printed` has the cards of the set.
  void add_deck(std::span<const Instance> printed, const Deck& deck) {
    Pile pile;
    int size = pool_.size;
    for (const CardId card : std::views::reverse(deck)) {
      pool_.cards[size] = printed[card];
      if (is_in(Zone::deck, printed[card].watches_from))
        update_watch(size, Zone::deck, printed[card]);
      pile.push_back(size++);
    }
    own_pile(printed[0]) = pile;
    pool_.size = size;
  }
  /// The other must name the same pile.
  void replace(const CardSet& set, Handle card, const Instance& other) {
    if (other.zone == Zone::hand) indexes_[other.seat].remove((*this)[card].card);
    power_in(other) -= (*this)[card].power;
    enter(set, card, other);
  }
  void set_power(Handle card, std::int16_t power) {
    Instance& instance = (*this)[card];
    power_in(instance) += power - std::exchange(instance.power, power);
  }
  void offer(Handle card, int price, Zones barred) {
    Instance& instance = (*this)[card];
    if (instance.price == price && instance.barred == barred) return;
    instance.price = static_cast<std::uint8_t>(price);
    instance.barred = barred;
    give_up_indexes();
  }
  void put_site(const CardSet& set, Location location, CardId site) {
    sites[location] = site;
    site_traits_ |= set.sites[site].abilities.traits();
    traits_ |= site_traits_;
  }

  /// Moves a card to the top of another pile.
  void send(Handle card, Zone zone, Seat seat) {
    Instance& instance = (*this)[card];
    if (instance.zone == Zone::hand) indexes_[instance.seat].remove(instance.card);
    if (instance.zone == Zone::waiting) --kept_[first_location(instance.at)][instance.seat];
    if (!is_in(zone, on_table) || !is_in(instance.zone, on_table))
      instance.came = static_cast<std::uint8_t>(turn);
    take_from(own_pile(instance), card);
    power_in(instance) -= instance.power;
    instance.seat = seat;
    put(card, zone, seat);
    if (zone == Zone::hand) indexes_[seat].add(instance.card, card);
  }
  /// The same from the hand to the table, which is quicker.
  [[gnu::always_inline]] void lay(Handle card, Location location, Seat seat) {
    Instance& instance = (*this)[card];
    indexes_[seat].remove(instance.card);
    instance.came = static_cast<std::uint8_t>(turn);
    take_from(piles_[static_cast<std::size_t>(Zone::hand)][seat], card);
    put(card, zone_of(location), seat);
  }
  /// The same from the top of a deck to the hand, which is quicker.
  [[gnu::always_inline]] Handle draw(Seat seat) {
    const Handle card = piles_[static_cast<std::size_t>(Zone::deck)][seat].pop_back();
    Instance& instance = (*this)[card];
    instance.zone = Zone::hand;
    instance.came = static_cast<std::uint8_t>(turn);
    piles_[static_cast<std::size_t>(Zone::hand)][seat].push_back(card);
    indexes_[seat].add(instance.card, card);
    if ((instance.watches_from & out_of_sight) != 0) update_watch(card, Zone::hand, instance);
    return card;
  }
  void keep_waiting(Handle card, Location location) {
    send(card, Zone::waiting, (*this)[card].seat);
    (*this)[card].at = bit(location);
    ++kept_[location][(*this)[card].seat];
  }
  void shuffle_deck(Seat seat, Rng& rng) {
    rng.shuffle(piles_[static_cast<std::size_t>(Zone::deck)][seat]);
  }
  /// Moves the top card of a pile down to this index.
  void sink(Handle card, std::size_t index) {
    Pile& own = own_pile((*this)[card]);
    std::rotate(own.begin() + index, own.end() - 1, own.end());
  }

  /// False if no card or site has yet watched for any of these.
  [[nodiscard]] bool may_have(Traits traits) const { return (traits_ & traits) != 0; }
  [[nodiscard]] bool sites_may_have(Traits traits) const { return (site_traits_ & traits) != 0; }

  /// Visits the cards that may watch for any of these where they are, in no set order.
  void for_each_watcher(Traits traits, const auto& visit) const {
    for (int word = 0; 64 * word < size(); ++word) {
      std::uint64_t found = 0;
      for (std::uint64_t rest = watchers_[word]; rest != 0; rest &= rest - 1) {
        const bool has = ((*this)[64 * word + std::countr_zero(rest)].traits & traits) != 0;
        found |= rest & -rest & -static_cast<std::uint64_t>(has);
      }
      for (; found != 0; found &= found - 1)
        visit(static_cast<Handle>(64 * word + std::countr_zero(found)));
    }
  }

 private:
  /// Most games use a tenth of it, so only that part is ever written or copied.
  struct Pool {
    Pool() = default;
    Pool(const Pool& other) { *this = other; }
    Pool& operator=(const Pool& other) {  // NOLINT(bugprone-unhandled-self-assignment)
      size = other.size;
      std::copy_n(other.cards.begin(), size, cards.begin());
      return *this;
    }

    int size = 0;
    std::array<Instance, most_in_game> cards;
  };

  Pile& own_pile(const Instance& instance) {
    return piles_[static_cast<std::size_t>(instance.zone)][instance.seat];
  }

  /// Both, since a card that is not as printed may come to either hand.
  void give_up_indexes() {
    for (HandIndex& index : indexes_) index.give_up();
  }

  /// As Pile::remove(), but with no branch on the card's place in a short pile.
  [[gnu::always_inline]] static void take_from(Pile& pile, Handle card) {
    if (pile.size() > 8 || std::endian::native != std::endian::little) return pile.remove(card);
    constexpr std::uint64_t ones = 0x0101010101010101;
    std::uint64_t cards = 0;
    std::memcpy(&cards, pile.begin(), sizeof(cards));
    const std::uint64_t others = cards ^ card * ones;
    const std::uint64_t matches = (others - ones) & ~others & ones << 7;
    const std::uint64_t below = ((matches & -matches) >> 7) - 1;
    cards = (cards & below) | (cards >> 8 & ~below);
    std::memcpy(pile.begin(), &cards, sizeof(cards));
    pile.pop_back();
  }

  [[gnu::always_inline]] void put(Handle card, Zone zone, Seat seat) {
    Instance& instance = (*this)[card];
    if (zone != Zone::destroyed) instance.at = bit(zone) & on_table;
    instance.zone = zone;
    instance.price = instance.cost;
    instance.barred = 0;
    piles_[static_cast<std::size_t>(zone)][seat].push_back(card);
    power_in(zone, seat) += instance.power;
    update_watch(card, zone, instance);
  }

  void enter(const CardSet& set, Handle card, const Instance& instance) {
    (*this)[card] = instance;
    power_in(instance) += instance.power;
    if (instance.card != no_card && (instance.price != set[instance.card].cost ||
                                     instance.barred != 0 || instance.cost != instance.price))
      give_up_indexes();
    if (instance.zone == Zone::hand) indexes_[instance.seat].add(instance.card, card);
    update_watch(card, instance.zone, instance);
  }

  int& power_in(Zone zone, Seat seat) {
    return pile_powers_[static_cast<std::size_t>(std::min(zone, Zone::hand))][seat];
  }
  int& power_in(const Instance& instance) { return power_in(instance.zone, instance.seat); }

  void update_watch(Handle card, Zone zone, const Instance& instance) {
    const bool watches = is_in(zone, instance.watches_from);
    traits_ |= instance.traits & -static_cast<Traits>(watches);
    std::uint64_t& word = watchers_[card / 64];
    word = (word & ~(1ULL << card % 64)) | static_cast<std::uint64_t>(watches) << card % 64;
  }

  static constexpr std::size_t zone_count = static_cast<std::size_t>(Zone::waiting) + 1;

  Traits traits_ = 0;
  Traits site_traits_ = 0;
  std::array<PerSeat<int>, locations.size() + 1> pile_powers_{};  // the last is a dump for the rest
  std::array<std::uint64_t, 4> watchers_{};
  PerLocation<PerSeat<std::uint8_t>> kept_{};
  std::array<PerSeat<Pile>, zone_count> piles_;
  PerSeat<HandIndex> indexes_;
  Pool pool_;
};

Board board_of(const CardSet& set, const Table& table);
Table table_of(const Board& board);

/// With the cards that wait standing at their locations, and nothing set off by them.
Board preview(Board board);

}  // namespace ludex::velmar
