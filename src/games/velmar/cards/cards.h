#pragma once

#include <string_view>

#include "games/velmar/cards/ability.h"

// A card set as data. docs/card-sets.md gives the same as JSON.
namespace ludex::velmar {

/// The designer's own columns. They are no part of the game, so they make no two faces differ.
struct Notes {
  std::vector<std::pair<std::string, std::string>> by_heading;

  bool operator==(const Notes& /*other*/) const { return true; }
};

/// What cards and sites have alike.
struct Face {
  std::string name;
  Abilities abilities;
  std::string flavour;
  std::string picture;
  bool is_token = false;  ///< Only an ability that names it brings it into a game.
  Notes notes;

  bool operator==(const Face&) const = default;

  /// The name as one word, for moves and other text that is parted by spaces.
  [[nodiscard]] std::string word() const;
};

struct Card : Face {
  int cost = 0;
  int power = 0;

  bool operator==(const Card&) const = default;
};

/// What a location turns out to be. Players call both a location.
using Site = Face;

inline constexpr int most_turns = 12;
inline constexpr int most_in_hand = 12;
inline constexpr int most_in_deck = 60;
inline constexpr int largest_cost = 100;
inline constexpr int largest_printed_power = 1000;
inline constexpr std::size_t most_in_set = no_card;

using Deck = FixedList<CardId, most_in_deck>;

struct NamedDeck {
  std::string name;
  Deck cards;

  bool operator==(const NamedDeck&) const = default;
};

enum class Order : std::uint8_t { fixed, alternating, simultaneous };

struct Settings {
  int turns = 6;
  int starting_hand = 7;
  int hand_limit = 7;
  int spots = 4;
  int deck_size = 12;
  std::optional<int> copies;  ///< Of one card in a deck; none for no limit.
  Order order = Order::fixed;

  bool operator==(const Settings&) const = default;
};

/// The rules that games are played by. A stored game keeps the edition that it was played in.
inline constexpr int newest_edition = 2;

/// It is as many as the largest table has spots, so only cards that come back can reach it.
inline constexpr int most_plays_in_turn = 3 * most_spots;

struct CardSet {
  Settings rules;
  std::vector<Card> cards;
  std::vector<Site> sites;
  std::vector<NamedDeck> decks;
  int edition = newest_edition;  ///< It is no part of a card file.

  bool operator==(const CardSet&) const = default;
  const Card& operator[](CardId id) const { return cards[id]; }

  /// The card with this name or word, in any letter case.
  [[nodiscard]] std::optional<CardId> find(std::string_view name) const;
  [[nodiscard]] std::optional<CardId> find_site(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> names() const;
  [[nodiscard]] std::vector<std::string> site_names() const;
  /// Those that are no tokens.
  [[nodiscard]] std::vector<CardId> deck_cards() const;
  [[nodiscard]] std::vector<CardId> drawn_sites() const;

  /// How many of the first steps of a site's ability happen once, rather than for each player.
  [[nodiscard]] std::size_t shared_steps(const Ability& ability) const {
    return edition == 1 ? 0 : ability.sideless_steps;
  }
  /// Whether a player who has made so many plays in a turn may make no more.
  [[nodiscard]] bool ends_turn(int plays) const {
    return plays >= most_plays_in_turn && edition > 1;
  }

  /// Whether the final table alone decides a game. The docs call such a set plain.
  [[nodiscard]] bool table_decides() const;
};

/// The form in which the names of cards and sites are compared.
std::string card_key(std::string_view name);

}  // namespace ludex::velmar
