#pragma once

#include "games/velmar/bots/bots.h"

namespace ludex::balance {

using velmar::CardId;
using velmar::CardSet;
using velmar::Deck;
using velmar::NamedDeck;

/// What one player did with the copies of one card.
struct Use {
  int held = 0;
  int played = 0;  ///< Of those held.
  int plays = 0;   ///< A copy that comes back to the hand may have several.
  int turns = 0;   ///< The sum of those in which the plays were made.
  velmar::PerLocation<int> at{};
  int fired = 0;  ///< The cards that used its abilities, of whatever name.
  int played_or_fired = 0;
  int added = 0;  ///< To the player's lead in power.
};

/// Whether a game shows it when one of the card's abilities works. A rule, such as a ban, leaves no
/// trace.
bool shows_firing(const velmar::Card& card);

/// One seat's side of a game. The same luck gives the same shuffle of any deck, and the same
/// tie-breaks in the bot.
struct Side {
  Deck deck;
  Rng luck;
};

/// The set with its cards in the order of those of the same names in `model`, and in its edition.
/// Bots break ties in the order of the cards, so only then do two sets' games stay alike.
CardSet ordered_like(const CardSet& shuffled, const CardSet& model);

/// The bot that plays unless another is named: one with a policy if that knows every card of both
/// sets, or else "greedy".
std::string usual_bot(const CardSet& set, const std::optional<CardSet>& old = std::nullopt);

/// Plays games of one card set with one bot in both seats. Any thread may use it.
class Simulator {
 public:
  static Result<Simulator> make(CardSet set, const BotSpec& bot);

  [[nodiscard]] const CardSet& set() const { return rules_->set(); }
  /// Whether the bot would still be the same player with these costs and powers. One with a policy
  /// knows only those that are near what it was trained on.
  [[nodiscard]] bool suits(const CardSet& edited) const;
  /// The set must suit a bot with a policy.
  [[nodiscard]] Simulator with_set(CardSet other) const {
    return make(std::move(other), bot_).value();
  }
  [[nodiscard]] Simulator with_order(velmar::Order order) const;
  /// The deck of a player who names none.
  [[nodiscard]] Deck usual_deck(Rng rng) const;

  /// Fills a deck with cards drawn with replacement, within the copy limit.
  [[nodiscard]] Deck filled(Deck deck, Rng& rng) const;
  [[nodiscard]] bool has_room_for(const Deck& deck, CardId card) const;

  /// The shuffled decks, with the sites and the seed that go with the first seat's luck.
  [[nodiscard]] velmar::VelmarRules::Setup deal(const PerSeat<Side>& sides) const;

  struct Game {
    velmar::VelmarRules::State end;
    velmar::Events events;  ///< If they were asked for.
    double score;           ///< The first seat's, in points: 100, 50 or 0.
  };

  [[nodiscard]] Game play(const velmar::VelmarRules::Setup& setup, const PerSeat<Side>& sides,
                          bool keeps_events = false) const;
  [[nodiscard]] double play(const PerSeat<Side>& sides) const {
    return play(deal(sides), sides).score;
  }

  /// The score of `deck` over two games with the seats swapped. Luck stays with the seat, so equal
  /// decks score exactly 50.
  [[nodiscard]] double play_pair(const Deck& deck, const Deck& rival, Rng luck, CardId watched = 0,
                                 Use* use = nullptr) const;

 private:
  Simulator(CardSet set, BotSpec bot);

  std::shared_ptr<const velmar::VelmarRules> rules_;  // The bots of every copy refer to them.
  BotSpec bot_;
  velmar::MakeBot make_bot_;
  velmar::SharedPolicy policy_;  // The bot's, if it has one.
  // For speed: set if the policy plays by itself, with no views. It reads no hidden card, and where
  // plays commute, trying one out shows it none.
  std::optional<float> temperature_;
  std::vector<Rng> dice_;  // for each card
};

}  // namespace ludex::balance
