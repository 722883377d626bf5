#pragma once

#include <vector>

#include "games/velmar/rules/vantage.h"

namespace ludex::velmar {

enum class Happening : std::uint8_t {
  site,    ///< One is revealed, or put in another's place.
  play,    ///< Under the simultaneous order, when it is shown.
  effect,  ///< On one card, total or player. A draw by the rules is one with no cause.
  shield,  ///< An effect on a card was forbidden.
  limit    ///< Abilities were dropped, to end a loop.
};

/// The ability that made something happen, with its card as it then was.
struct Cause {
  Source source;
  const Ability* ability;
  std::optional<Instance> card;
};

/// One thing that happened. A player is told only those of VelmarRules::events_seen().
struct Event {
  Happening what;
  Effect effect = Effect::add;
  Seat seat = first_seat;
  Location location = left;        ///< Of a site or a total.
  int amount = 0;                  ///< For a site, which one.
  std::optional<Instance> before;  ///< None for a new card.
  std::optional<Instance> after;
  Handle card = nobody;  ///< That one. Where it stood in its deck is a secret.
  std::optional<Cause> cause;
  int turn = 0;
  bool is_news = true;  ///< To a seat, it came with or after that seat's last move.
};

/// Whether the seat, or else an onlooker, sees the card where it is.
inline bool is_seen(const std::optional<Instance>& card, std::optional<Seat> seat) {
  return card &&
         (!is_in(card->zone, out_of_sight) || (card->zone == Zone::hand && card->seat == seat));
}

/// Whether it changes the power of a card that the listener does not see, by its `amount`.
inline bool is_unseen_gain(const Event& event) {
  return event.what == Happening::effect && event.effect == Effect::add && event.after &&
         event.after->card == no_card;
}

using Events = std::vector<Event>;

}  // namespace ludex::velmar
