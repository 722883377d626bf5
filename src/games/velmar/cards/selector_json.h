#pragma once

#include "games/velmar/cards/cards.h"
#include "games/velmar/cards/vocabulary.h"
#include "text/json_input.h"
#include "text/json_output.h"

// The parts of an ability that choose cards and read numbers, as JSON.
namespace ludex::velmar {

inline constexpr int largest_number = 100;

/// What the words of an ability can refer to, at one point of it.
struct Scope {
  const CardSet& set;  ///< With all its names, but not yet all its abilities.
  bool is_site = false;
  bool is_ongoing = false;
  bool has_it = false;
};

template <class Enum>
std::optional<Enum> read_word(const JsonValue& json, std::string_view key, const Words& words) {
  const JsonValue* word = json.find(key);
  if (word == nullptr) return std::nullopt;
  return static_cast<Enum>(word->choice(words));
}

bool read_flag(const JsonValue& json, std::string_view key);
Zones read_zones(const JsonValue& json);
Named read_card_name(const JsonValue& json, const CardSet& set);
Named read_site_name(const JsonValue& json, const CardSet& set);
/// From the keys "side", "place" and "zone" of an object.
Area read_area(const JsonValue& json, const Scope& scope);
/// "self", "it" or an object.
Selector read_selector(const JsonValue& json, const Scope& scope);
/// A selector whose cards are counted or measured, rather than changed.
Measure read_measure_of(Gauge gauge, const JsonValue& json, const Scope& scope);
Measure read_measure(const JsonValue& json, const Scope& scope);
Condition read_condition(const JsonValue& json, const Scope& scope);

Json to_json(Area area);
Json to_json(const Selector& selector);
Json to_json(const Measure& measure);
Json to_json(const Condition& condition);
/// Only what narrows down cards, and not where they are.
Json filters_json(const Selector& selector);

}  // namespace ludex::velmar
