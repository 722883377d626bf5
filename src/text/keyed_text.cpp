#include "text/keyed_text.h"

#include <fmt/core.h>

#include "text/fields.h"
#include "text/phrases.h"

namespace ludex {

std::optional<std::string_view> KeyedText::find(std::string_view key) const {
  for (std::string_view rest = text_; !rest.empty();) {
    const std::string_view word = take_word(rest);
    if (word.starts_with(key) && word.substr(key.size()).starts_with('='))
      return word.substr(key.size() + 1);
  }
  return std::nullopt;
}

std::vector<std::string_view> KeyedText::list(std::string_view key) {
  if (!find(key)) reject(key, "it is missing");
  std::vector<std::string_view> items;
  for (std::string_view rest = find(key).value_or(""); !first_field(rest).empty();)
    items.push_back(take_field(rest));
  return items;
}

std::vector<int> KeyedText::numbers(std::string_view key, std::size_t count, int least, int most) {
  std::vector<int> values;
  const std::vector<std::string_view> items = list(key);
  for (const std::string_view item : items) {
    const bool is_negative = least < 0 && item.starts_with('-');
    std::optional<int> value = parse_number(item.substr(is_negative ? 1 : 0));
    if (value && is_negative) value = -*value;
    if (value && *value >= least && *value <= most) values.push_back(*value);
  }
  if (items.size() == count && values.size() == count) return values;
  reject(key, fmt::format("expected {} from {} to {}",
                          counted(static_cast<std::int64_t>(count), "number"), least, most));
  values.assign(count, least);
  return values;
}

void KeyedText::reject(std::string_view key, std::string_view cause) {
  if (status_) status_ = fail(fmt::format("'{}=': {}", key, cause));
}

}  // namespace ludex
