#pragma once

#include "games/velmar/bots/bots.h"

namespace ludex::balance {

using velmar::CardId;
using velmar::CardSet;
using velmar::Deck;

/// What one player did with the copies of one card.
struct Use {
  int held = 0;
  int played = 0;
  int turns = 0;  ///< The sum of those in which they were played.
  velmar::PerLocation<int> at{};
  int fired = 0;
  int added = 0;  ///< To the player's lead in power.
};

/// One seat's side of a game. The same luck gives the same shuffle of any deck, and the same
/// tie-breaks in the bot.
struct Side {
  Deck deck;
  Rng luck;
};

/// The set with its cards in the order of those of the same names in `model`. Bots break ties in
/// the order of the cards, so only then do two sets' games stay alike.
CardSet ordered_like(CardSet shuffled, const CardSet& model);

/// Plays games of one card set with one bot in both seats. Any thread may use it.
class Simulator {
 public:
  static Result<Simulator> make(CardSet set, const BotSpec& bot);

  [[nodiscard]] const CardSet& set() const { return rules_.set(); }
  [[nodiscard]] Simulator with_order(velmar::Order order) const;
  /// The deck of a player who names none.
  [[nodiscard]] Deck usual_deck(Rng rng) const;

  /// Fills a deck with cards drawn with replacement, within the copy limit.
  [[nodiscard]] Deck filled(Deck deck, Rng& rng) const;
  [[nodiscard]] bool has_room_for(const Deck& deck, CardId card) const;

  struct Watch {
    Seat seat;
    CardId card;
    Use& use;
  };

  /// The first seat's score in points: 100, 50 or 0.
  [[nodiscard]] double play(const PerSeat<Side>& sides, const Watch* watch = nullptr) const;

  /// The score of `deck` over two games with the seats swapped. Luck stays with the seat, so equal
  /// decks score exactly 50.
  [[nodiscard]] double play_pair(const Deck& deck, const Deck& rival, Rng luck, CardId watched = 0,
                                 Use* use = nullptr) const;

 private:
  using MakeBot = std::function<TypedBot<velmar::VelmarRules>(const velmar::VelmarRules&, Rng)>;

  Simulator(CardSet set, MakeBot make_bot)
      : rules_(std::move(set)), make_bot_(std::move(make_bot)) {
    for (const velmar::Card& card : rules_.set().cards) dice_.emplace_back(0, card.name);
  }

  velmar::VelmarRules rules_;
  MakeBot make_bot_;
  std::vector<Rng> dice_;  // for each card
};

}  // namespace ludex::balance
