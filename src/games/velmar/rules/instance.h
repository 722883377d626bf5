#pragma once

#include <tuple>

#include "games/velmar/cards/cards.h"
#include "games/velmar/rules/pile.h"

namespace ludex::velmar {

inline constexpr int largest_power = 9999;

/// One card of a game, with what has lastingly been done to it.
struct Instance {
  std::int16_t power;
  std::uint8_t cost;
  CardId card;
  CardId text;    ///< The card whose abilities it has; none once it is silenced.
  CardId listed;  ///< What an onlooker takes it for out of sight; none if they cannot know.
  Zone zone;
  Seat seat;
  Zones at;             ///< Its location; for a destroyed card, its last one.
  std::uint8_t came;    ///< The turn in which it came to its zone. The table is one zone for this.
  std::uint8_t played;  ///< The turn in which it was played, or 0.
  std::uint8_t spent;   ///< A bit for each ability that works once and has.
  bool created;
  std::uint8_t price;  ///< In a hand, its cost after ongoing abilities.
  Zones barred;        ///< In a hand, where it may not be played.
  // The summary of its abilities, kept here for speed.
  Zones watches_from;
  Traits traits;

  bool operator==(const Instance&) const = default;
};

/// Whether two copies in a hand would play alike.
inline bool is_alike(const Instance& one, const Instance& other) {
  const auto parts = [](const Instance& copy) {
    return std::tie(copy.power, copy.cost, copy.price, copy.barred, copy.text, copy.spent,
                    copy.created);
  };
  return parts(one) == parts(other);
}

/// The card as printed.
inline Instance instance_of(const CardSet& set, CardId id, Zone zone, Seat seat) {
  const Card& card = set[id];
  const auto cost = static_cast<std::uint8_t>(card.cost);
  return {.power = static_cast<std::int16_t>(card.power),
          .cost = cost,
          .card = id,
          .text = id,
          .listed = id,
          .zone = zone,
          .seat = seat,
          .at = static_cast<Zones>(bit(zone) & on_table),
          .price = cost,
          .watches_from = card.abilities.zones(),
          .traits = card.abilities.traits()};
}

/// `text` may be none.
inline Instance with_text(const CardSet& set, Instance card, CardId text) {
  card.text = text;
  card.watches_from = text == no_card ? 0 : set[text].abilities.zones();
  card.traits = text == no_card ? 0 : set[text].abilities.traits();
  return card;
}

/// A card of which only the place is known.
constexpr Instance secret_card(Zone zone, Seat seat) {
  return {.card = no_card, .text = no_card, .listed = no_card, .zone = zone, .seat = seat};
}

}  // namespace ludex::velmar
