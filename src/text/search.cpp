#include "text/search.h"

#include "text/fields.h"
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

}  // namespace ludex
