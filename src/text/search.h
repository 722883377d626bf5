// Finding games by who played them, and when.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/outcome.h"
#include "text/diagnostic.h"

namespace ludex {

/// Words that someone looks for, in any order, case and accents.
class SearchWords {
 public:
  explicit SearchWords(std::string_view typed);

  [[nodiscard]] bool empty() const { return words_.empty(); }
  /// Whether each is a part of the text.
  [[nodiscard]] bool are_in(std::string_view text) const;
  /// Whether they are all of its words.
  [[nodiscard]] bool are_all_of(std::string_view text) const {
    return SearchWords(text).words_ == words_;
  }

 private:
  std::vector<std::string> words_;  // sorted
};

struct Namesake {
  std::string_view name;
  std::size_t games;
};

/// The players whom the words may mean, by their games: the one with that name, or those with the
/// words in any order, or else all whose names have them.
std::vector<std::size_t> namesakes_of(std::string_view words, std::span<const Namesake> players);

/// The only one of those, or none. It fails if there are several.
Result<std::optional<std::size_t>> find_player(std::string_view words,
                                               std::span<const Namesake> players);

/// The named player's seat: "black" for the first, "white", or nothing for either.
Result<std::optional<Seat>> parse_colour(std::string_view text, bool has_player);

/// The first four digits in a row, or 0.
int year_in(std::string_view date);

struct Years {
  int first = 0;
  int last = 9999;

  /// "2010", "2010-2019", "2010-" or "-1999". Only an empty text takes a game with no date.
  static Result<Years> parse(std::string_view text);
  [[nodiscard]] bool has(int year) const { return first <= year && year <= last; }
};

}  // namespace ludex
