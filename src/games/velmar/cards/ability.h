#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "games/velmar/rules/table.h"

// An ability as data. docs/abilities.md gives the same vocabulary as JSON.
namespace ludex::velmar {

/// Whole numbers from `least` to `most`.
struct Range {
  static constexpr int unbounded = std::numeric_limits<int>::max();

  int least = -unbounded;
  int most = unbounded;

  bool operator==(const Range&) const = default;
  [[nodiscard]] constexpr bool contains(int number) const {
    return ((std::int64_t{number} - least) | (std::int64_t{most} - number)) >= 0;  // no branch
  }
};

/// A card or a site that an ability names.
struct Named {
  std::string name;
  CardId id = no_card;

  bool operator==(const Named& other) const { return name == other.name; }
};

enum class Trigger : std::uint8_t {
  ongoing,
  reveal,
  play,
  move,
  destroy,
  discard,
  draw,
  turn_start,
  turn_end,
  game_start,
  game_end,
  next_turn,
  next_card
};

/// Whether it is something that happens to a card.
constexpr bool has_subject(Trigger trigger) {
  return (trigger >= Trigger::play && trigger <= Trigger::draw) || trigger == Trigger::next_card;
}

/// Whether it comes before the plays of a turn, so that energy from it is for that turn.
constexpr bool opens_turn(Trigger trigger) {
  return trigger == Trigger::turn_start || trigger == Trigger::next_turn ||
         trigger == Trigger::game_start;
}

enum class Side : std::uint8_t { friendly, enemy, both };
enum class Reach : std::uint8_t {
  here,
  adjacent,
  elsewhere,
  anywhere,
  left,
  center,
  right,
  to_left,
  to_right,
  there
};

/// Piles of cards, as seen from whatever has the ability.
struct Area {
  Side side = Side::friendly;
  Reach place = Reach::here;  ///< It narrows only the table.
  Zones zones = on_table;

  bool operator==(const Area&) const = default;
};

/// `it` is the card that set the ability off, or the cards that the step before has touched.
enum class Whom : std::uint8_t { self, it, cards };
enum class Since : std::uint8_t { this_turn, last_turn, earlier, latest };
enum class Pick : std::uint8_t { all, random, highest, lowest, dearest, cheapest, top, bottom };

struct Selector {
  Whom whom = Whom::cards;
  Area area;
  Range cost;
  Range power;
  std::optional<Named> named;
  std::optional<bool> has_ability;
  std::optional<Trigger> has_trigger;
  std::optional<Since> played;
  std::optional<Since> arrived;  ///< In its zone, by whatever means.
  std::optional<bool> created;
  bool other = false;  ///< Leaves out the card that has the ability.
  Pick pick = Pick::all;
  int take = 1;
  bool ties = false;  ///< Takes also those that are level with the last one taken.

  bool operator==(const Selector&) const = default;
};

enum class Gauge : std::uint8_t { count, power, cost, turn, age, energy, lead };

constexpr bool looks_at_cards(Gauge gauge) { return gauge <= Gauge::cost; }

/// A number that is read off the game.
struct Measure {
  Gauge gauge = Gauge::count;
  Selector of;

  bool operator==(const Measure&) const = default;
};

struct Test {
  Measure measure;
  Range range;

  bool operator==(const Test&) const = default;
};

struct Condition {
  Zones at = on_table;
  std::vector<Test> tests;

  bool operator==(const Condition&) const = default;
};

enum class Effect : std::uint8_t {
  add,
  multiply,
  set,
  cost,
  set_cost,
  move,
  destroy,
  discard,
  copy,
  become,
  mimic,
  silence,
  repeat,
  forbid,
  create,
  draw,
  energy,
  max_energy,
  max_plays,
  relocate
};

constexpr bool changes_power(Effect effect) { return effect <= Effect::set; }
constexpr bool has_target(Effect effect) { return effect <= Effect::forbid; }
constexpr bool makes_cards(Effect effect) {
  return effect == Effect::create || effect == Effect::copy;
}
constexpr bool is_for_players(Effect effect) {
  return effect >= Effect::draw && effect <= Effect::max_plays;
}

/// What can be forbidden.
enum class Deed : std::uint8_t { play, destroy, move, weaken, reveal };

/// Where cards go. With no side, a card stays with its player and a new one is friendly.
struct Destination {
  std::optional<Side> side;
  Reach place = Reach::here;
  Zones zones = on_table;
  bool just_one = false;  ///< New cards go to one of the locations by chance, instead of to each.

  bool operator==(const Destination&) const = default;
};

/// One effect, with its condition and its target.
struct Step {
  Condition when;
  Effect effect = Effect::add;
  Selector target{Whom::self};  ///< For totals or players, only its area counts.
  bool on_totals = false;
  int amount = 1;  ///< For new cards, how many.
  std::optional<Measure> times;
  int minimum = 0;  ///< Below which it does not lower a cost.
  Destination to;
  Selector model;  ///< The card to create, become or mimic, or the site to put in place.
  std::vector<Deed> deeds;

  bool operator==(const Step&) const = default;
};

/// A bit for each trigger, and for each occasion on which ongoing abilities are looked for.
using Traits = std::uint32_t;

constexpr Traits trait(Trigger trigger) { return 1U << static_cast<int>(trigger); }

inline constexpr Traits adds_power = 1U << 13;
inline constexpr Traits adds_power_late = 1U << 14;  ///< It reads what the former have added.
inline constexpr Traits multiplies_totals = 1U << 15;
inline constexpr Traits rules_plays = 1U << 16;
inline constexpr Traits rules_reveals = 1U << 17;
inline constexpr Traits protects = 1U << 18;

/// So many bits stand for what an ability can watch for.
inline constexpr int watched_traits = 19;

/// Of an ability that only its own card sets off: on reveal, or when something happens to it.
constexpr Traits own_trait(Trigger trigger) { return trait(trigger) << watched_traits; }

struct Ability {
  std::string name;
  Trigger trigger = Trigger::ongoing;
  Selector subject{Whom::self};  ///< The cards to which the trigger must happen.
  Zones zones = on_table;        ///< Where it works.
  bool once = false;
  std::vector<Step> steps;  ///< Each after the first needs the one before to have done something.

  // Abilities::add() works these out.
  Traits watches = 0;  ///< None if only its own card can set it off.
  bool reads_power = false;
  std::uint8_t mark = 0;           ///< If it works once, a bit of its own among those of its card.
  Range turns;                     ///< In any other, its first step cannot happen.
  std::size_t sideless_steps = 0;  ///< How many come before any word that means one player.

  bool operator==(const Ability&) const = default;

  /// Whether it only adds power, worked out from no more than which cards stand where.
  [[nodiscard]] bool reads_only_table() const;
  /// Every selector in it that chooses among cards in the game.
  [[nodiscard]] std::vector<const Selector*> selectors() const;
};

inline constexpr std::size_t most_abilities = 4;

/// Those of one card or site, with a summary by which the rules pass over most of them quickly.
class Abilities {
 public:
  void add(Ability ability);

  bool operator==(const Abilities&) const = default;
  [[nodiscard]] auto begin() const { return list_.begin(); }
  [[nodiscard]] auto end() const { return list_.end(); }
  [[nodiscard]] std::size_t size() const { return list_.size(); }
  [[nodiscard]] bool empty() const { return list_.empty(); }
  const Ability& operator[](std::size_t index) const { return list_[index]; }

  [[nodiscard]] bool has(Trigger trigger) const { return (triggers_ & trait(trigger)) != 0; }
  /// What any of them watches for, and their own traits.
  [[nodiscard]] Traits traits() const { return traits_; }
  /// The zones from which any of them watches.
  [[nodiscard]] Zones zones() const { return zones_; }

 private:
  Traits triggers_ = 0;
  Traits traits_ = 0;
  Zones zones_ = 0;
  std::vector<Ability> list_;
};

}  // namespace ludex::velmar
