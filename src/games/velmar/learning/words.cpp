#include "games/velmar/learning/words.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "games/velmar/cards/ability_json.h"
#include "games/velmar/learning/features.h"

namespace ludex::velmar {
namespace {

void add_words(const std::string& path, const Json& json, Description& words) {
  if (json.is_structured()) {
    for (const auto& [key, member] : json.items()) {
      // What a later step does is described as the first step would be.
      const bool is_silent = json.is_array() || key == "then";
      if (key != "name" || !path.empty())
        add_words(is_silent ? path : fmt::format("{}/{}", path, key), member, words);
    }
    if (json.empty()) words[path] = 1;
    return;
  }
  words[path + '=' + (json.is_string() ? json.get<std::string>() : to_text(json))] = 1;
  if (json.is_number()) words[path] += static_cast<float>(grade_of(json.get<int>())) / 4;
}

}  // namespace

Description words_of(const Face& face) {
  Description words;
  for (const Ability& ability : face.abilities) add_words("", to_json(ability), words);
  return words;
}

}  // namespace ludex::velmar
