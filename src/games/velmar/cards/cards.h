#pragma once

#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/velmar/rules/table.h"

// A card set as data. docs/card-sets.md gives the same vocabulary as JSON.
namespace ludex::velmar {

/// Whole numbers from `least` to `most`.
struct Range {
  static constexpr int unbounded = std::numeric_limits<int>::max();

  int least = 0;
  int most = unbounded;

  bool operator==(const Range&) const = default;
  [[nodiscard]] constexpr bool contains(int number) const {
    return least <= number && number <= most;
  }
};

enum class Side : std::uint8_t { friendly, enemy, both };
enum class Reach : std::uint8_t { here, adjacent, elsewhere, anywhere, left, center, right };

/// Rows of the table, as seen from the card that has the ability.
struct Area {
  Side side = Side::friendly;
  Reach place = Reach::here;

  bool operator==(const Area&) const = default;
};

struct Selector {
  Area area;
  Range cost;
  std::optional<bool> has_ability;
  bool other = false;  ///< Leaves out the card that has the ability.

  bool operator==(const Selector&) const = default;
};

struct Condition {
  PerLocation<bool> at{true, true, true};
  std::optional<Selector> counted;
  Range count;

  bool operator==(const Condition&) const = default;
};

enum class Target : std::uint8_t { self, cards, total };
enum class Effect : std::uint8_t { add, multiply };

struct Ability {
  std::string name;
  Condition when;
  Target target = Target::self;
  Selector targets;  ///< The cards, or the area whose totals change.
  Effect effect = Effect::add;
  int amount = 0;
  std::optional<Selector> for_each;  ///< Repeats an addition for each card counted.

  bool operator==(const Ability&) const = default;
};

struct Card {
  std::string name;
  int cost = 0;
  int power = 0;
  std::optional<Ability> ability;

  bool operator==(const Card&) const = default;
};

inline constexpr int most_turns = 12;
inline constexpr int most_in_hand = 12;
inline constexpr int most_in_deck = 60;
inline constexpr std::size_t most_in_set = 255;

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

struct CardSet {
  Settings rules;
  std::vector<Card> cards;

  bool operator==(const CardSet&) const = default;
  const Card& operator[](CardId id) const { return cards[id]; }

  /// The card with this name, in any letter case.
  [[nodiscard]] std::optional<CardId> find(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> names() const;
};

}  // namespace ludex::velmar
