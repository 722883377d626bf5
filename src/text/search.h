#pragma once

#include <string>
#include <string_view>
#include <vector>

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

}  // namespace ludex
