#pragma once

#include <string>
#include <vector>

#include "games/velmar/cards/cards.h"

// The words of a card file, in the order of the enums that they stand for.
namespace ludex::velmar {

inline constexpr int newest_card_format = 2;

using Words = std::vector<std::string>;

inline Words side_words() { return {"friendly", "enemy", "both"}; }
inline Words location_words() { return {"left", "center", "right"}; }
inline Words order_words() { return {"fixed", "alternating", "simultaneous"}; }
inline Words place_words() {
  return {"here",   "adjacent", "elsewhere", "anywhere", "left",
          "center", "right",    "to_left",   "to_right", "there"};
}
inline Words trigger_words() {
  return {"ongoing",    "reveal",   "play",       "move",     "destroy",   "discard",  "draw",
          "turn_start", "turn_end", "game_start", "game_end", "next_turn", "next_card"};
}
inline Words whom_words() { return {"self", "it"}; }
inline Words since_words() { return {"this_turn", "last_turn", "earlier", "latest"}; }
inline Words pick_words() {
  return {"all", "random", "highest", "lowest", "dearest", "cheapest", "top", "bottom"};
}
inline Words gauge_words() { return {"count", "power", "cost", "turn", "age", "energy", "lead"}; }
inline Words effect_words() {
  return {"add",     "multiply", "set",    "cost",       "set_cost",  "move",    "destroy",
          "discard", "copy",     "become", "mimic",      "silence",   "repeat",  "forbid",
          "create",  "draw",     "energy", "max_energy", "max_plays", "relocate"};
}
inline Words deed_words() { return {"play", "destroy", "move", "weaken", "reveal"}; }

inline Words zone_words() { return {"table", "hand", "deck", "discarded", "destroyed"}; }
inline constexpr std::array zones_by_word{on_table, bit(Zone::hand), bit(Zone::deck),
                                          bit(Zone::discarded), bit(Zone::destroyed)};
inline constexpr Zones everywhere = bit(Zone::waiting) - 1;

inline Words words_for(Zones zones) {
  Words words;
  for (std::size_t index = 0; index < zones_by_word.size(); ++index) {
    if ((zones & zones_by_word[index]) != 0) words.push_back(zone_words()[index]);
  }
  return words;
}

template <class Enum>
std::string word_for(Enum value, const Words& words) {
  return words[static_cast<std::size_t>(value)];
}

inline std::string name_of(Order order) { return word_for(order, order_words()); }

}  // namespace ludex::velmar
