#include "text/search.h"

#include <fmt/core.h>

#include <ranges>

#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex {

SearchWords::SearchWords(std::string_view typed) {
  const std::string plain = fold_plain(typed);
  std::string_view rest = plain;
  for (std::string_view word; !(word = take_field(rest)).empty();) words_.emplace_back(word);
  std::ranges::sort(words_);
}

bool SearchWords::are_in(std::string_view text) const {
  const std::string plain = fold_plain(text);
  return std::ranges::all_of(
      words_, [&](const std::string& word) { return plain.find(word) != std::string::npos; });
}

std::vector<std::size_t> namesakes_of(std::string_view words, std::span<const Namesake> players) {
  const SearchWords sought(words);
  const std::string key = name_key(words);
  std::vector<std::size_t> in_part;
  std::vector<std::size_t> in_whole;
  for (std::size_t index = 0; index < players.size(); ++index) {
    const auto& [name, games] = players[index];
    if (games == 0) continue;
    if (name_key(name) == key) return {index};
    if (!sought.empty() && sought.are_in(name))
      (sought.are_all_of(name) ? in_whole : in_part).push_back(index);
  }
  std::vector<std::size_t>& found = in_whole.empty() ? in_part : in_whole;
  std::ranges::stable_sort(found, std::greater(),
                           [&](std::size_t index) { return players[index].games; });
  return found;
}

Result<std::optional<std::size_t>> find_player(std::string_view words,
                                               std::span<const Namesake> players) {
  const std::vector<std::size_t> found = namesakes_of(words, players);
  if (found.size() <= 1) return found.empty() ? std::nullopt : std::optional(found.front());
  constexpr std::size_t most_named = 5;
  std::vector<std::string> names;
  for (const std::size_t index : found | std::views::take(most_named))
    names.push_back(quote(players[index].name));
  if (found.size() > most_named) names.push_back(counted(found.size() - most_named, "other"));
  return fail(fmt::format("{} may be {}", quote(words), listed(names, "or")));
}

int year_in(std::string_view date) {
  for (std::string_view digits; !date.empty();
       date.remove_prefix(std::min(digits.size() + 1, date.size()))) {
    digits = date.substr(0, date.find_first_not_of("0123456789"));
    if (digits.size() == 4) return parse_number(digits).value_or(0);
  }
  return 0;
}

Result<Years> Years::parse(std::string_view text) {
  if (trim(text).empty()) return Years();
  const std::string plain = replace_all(text, "–", "-");
  const std::size_t dash = plain.find('-');
  const auto year = [](std::string_view part, int usual) {
    return trim(part).empty() ? usual : parse_number(trim(part)).value_or(-1);
  };
  const Years years{year(plain.substr(0, dash), 1), year(plain.substr(dash + 1), Years().last)};
  if (years.first >= 0 && years.first <= years.last) return years;
  return fail("the years are given as 2015, 2010-2019 or 2010-, not as " + quote(text));
}

Result<std::optional<Seat>> parse_colour(std::string_view text, bool has_player) {
  const std::string colour = fold(text);
  if (colour.empty()) return std::nullopt;
  if (colour != "black" && colour != "white")
    return fail(unknown("colour", colour, {"black", "white"}));
  if (!has_player) return fail("a colour is that of a player; name one");
  return colour == "black" ? first_seat : second_seat;
}

}  // namespace ludex
