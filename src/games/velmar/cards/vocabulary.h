#pragma once

#include <string>
#include <vector>

// The words of a card file, in the order of the enums that they stand for.
namespace ludex::velmar {

inline constexpr int card_format_version = 1;

inline std::vector<std::string> side_words() { return {"friendly", "enemy", "both"}; }
inline std::vector<std::string> location_words() { return {"left", "center", "right"}; }
inline std::vector<std::string> order_words() { return {"fixed", "alternating", "simultaneous"}; }
inline std::vector<std::string> place_words() {
  return {"here", "adjacent", "elsewhere", "anywhere", "left", "center", "right"};
}

template <class Enum>
std::string word_for(Enum value, const std::vector<std::string>& words) {
  return words[static_cast<std::size_t>(value)];
}

}  // namespace ludex::velmar
