#include "games/velmar/cards/ability_json.h"

#include <fmt/core.h>

#include <cstdlib>
#include <map>

#include "games/velmar/cards/describe.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::velmar {
namespace {

constexpr std::string_view advice =
    "write the ability in the structured form that 'ludex cards --json' shows";

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool is_letter(char letter) { return letter >= 'a' && letter <= 'z'; }

/// "One" is missing because it is more often a pronoun, as in "this one".
std::optional<int> spelled_number(std::string_view word) {
  const std::map<std::string_view, int> numbers{
      {"zero", 0},    {"two", 2},        {"twice", 2},  {"double", 2},  {"doubled", 2},
      {"doubles", 2}, {"three", 3},      {"triple", 3}, {"tripled", 3}, {"triples", 3},
      {"four", 4},    {"quadrupled", 4}, {"five", 5},   {"six", 6},     {"seven", 7},
      {"eight", 8},   {"nine", 9},       {"ten", 10},   {"eleven", 11}, {"twelve", 12}};
  const auto found = numbers.find(word);
  return found == numbers.end() ? std::nullopt : std::optional(found->second);
}

/// The first number in folded text that is none of the ability's own.
std::optional<std::string> foreign_number(const std::string& text, const Ability& ability) {
  for (std::size_t start = 0, end = 1; start < text.size(); start = end++) {
    std::optional<double> number;
    if (is_digit(text[start]) || (text[start] == '-' && is_digit(text[end]))) {
      while (is_digit(text[end]) || (text[end] == '.' && is_digit(text[end + 1]))) ++end;
      number = std::strtod(text.substr(start, end - start).c_str(), nullptr);
    } else if (is_letter(text[start])) {
      while (is_letter(text[end])) ++end;
      number = spelled_number(text.substr(start, end - start));
    }
    const Step& step = ability.steps.front();
    const bool is_own = number == step.amount ||
                        (!step.when.tests.empty() && number == step.when.tests[0].range.least);
    if (number && !is_own) {
      return text.substr(start, end - start);
    }
  }
  return std::nullopt;
}

}  // namespace

Ability match_ability_text(const JsonValue& json, const CardSet& known) {
  std::string text = fold(json.text());
  for (const std::string_view dash : {"–", "—", "−"}) {
    text = replace_all(text, dash, "-");
  }
  std::vector<std::string> names;
  for (const Card& card : known.cards) {
    if (card.abilities.empty()) continue;
    const Ability& ability = card.abilities[0];
    names.push_back(ability.name);
    const std::string name = fold(ability.name);
    if (text != name && !text.starts_with(name + " - ")) continue;
    if (const auto number = foreign_number(text, ability)) {
      json.reject(fmt::format("the text says {}, but the built-in {} is \"{}\" To change it, {}",
                              quote(*number), ability.name, describe(ability), advice));
    }
    return ability;
  }
  json.reject(fmt::format("cannot understand the ability {}: as text, only {} are known; {}",
                          quote(json.text()), listed(names, "and"), advice));
}

}  // namespace ludex::velmar
