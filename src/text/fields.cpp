#include "text/fields.h"

#include <fast_float/fast_float.h>

#include <cstdint>

#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex {
namespace {

/// True of letters and digits, which are most of any input and need no decoding.
bool is_plainly_content(char byte) {
  return byte > '"' && byte != ',' && byte != ';' && byte <= '~';
}

bool is_white(const Character& character) { return character.valid && is_space(character.code); }

bool is_separator(const Character& character) {
  const char32_t code = character.code;
  return character.valid && (code == ',' || code == ';' || is_space(code) || code == U'，' ||
                             code == U'；' || code == U'、');
}

bool bounds_field(const Character& character) {
  return character.code == '"' || is_separator(character);
}

template <class Predicate>
void skip_while(std::string_view& text, Predicate skipped) {
  while (!text.empty() && !is_plainly_content(text.front())) {
    const Character next = first_character(text);
    if (!skipped(next)) return;
    text.remove_prefix(next.size);
  }
}

template <class Predicate>
std::string_view without_ends(std::string_view text, Predicate dropped) {
  skip_while(text, dropped);
  while (!text.empty() && !is_plainly_content(text.back())) {
    std::size_t start = text.size() - 1;
    while (start > 0 && (text[start] & 0xc0) == 0x80) --start;
    const Character last = first_character(text.substr(start));
    if (!dropped(last) || start + last.size != text.size()) break;
    text.remove_suffix(last.size);
  }
  return text;
}

}  // namespace

std::string_view take_field(std::string_view& text) {
  skip_while(text, bounds_field);
  std::size_t size = 0;
  while (size < text.size()) {
    if (is_plainly_content(text[size])) {
      ++size;
      continue;
    }
    const Character next = first_character(text.substr(size));
    if (bounds_field(next)) break;
    size += next.size;
  }
  const std::string_view field = text.substr(0, size);
  text.remove_prefix(size);
  return field;
}

std::string_view trim(std::string_view text) { return without_ends(text, is_separator); }
std::string_view trim_spaces(std::string_view text) { return without_ends(text, is_white); }
void skip_separators(std::string_view& text) { skip_while(text, bounds_field); }
void skip_spaces(std::string_view& text) { skip_while(text, is_white); }

std::optional<std::string> unquote(std::string_view text) {
  if (text.size() < 2 || text.front() != '"' || text.back() != '"') return std::nullopt;
  text = text.substr(1, text.size() - 2);
  std::string content;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"' && (++i == text.size() || text[i] != '"')) return std::nullopt;
    content += text[i];
  }
  return content;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string replaced;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;
       text.remove_prefix(at + from.size())) {
    replaced.append(text.substr(0, at)).append(to);
  }
  return replaced.append(text);
}

std::string name_key(std::string_view name) {
  const std::string folded = fold(name);
  std::string key;
  for (std::string_view rest = trim_spaces(folded); !rest.empty();) {
    const std::size_t size = rest.size();
    skip_spaces(rest);
    if (rest.size() < size) key += ' ';
    key += rest.substr(0, first_character(rest).size);
    rest.remove_prefix(first_character(rest).size);
  }
  return key;
}

std::optional<int> parse_number(std::string_view field) {
  constexpr std::int64_t largest = 1'000'000'000;
  const std::string digits = fold(field);
  if (digits.empty()) return std::nullopt;
  std::int64_t number = 0;
  for (const char digit : digits) {
    if (digit < '0' || digit > '9') return std::nullopt;
    number = std::min(number * 10 + (digit - '0'), largest);
  }
  return static_cast<int>(number);
}

std::optional<double> parse_real(std::string_view text, double least, double most) {
  text = trim_spaces(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  double number = 0;
  const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
  const bool is_good =
      error == std::errc() && end == text.data() + text.size() && number >= least && number <= most;
  return is_good ? std::optional(number) : std::nullopt;
}

std::optional<std::string> fault_as_word(std::string_view name) {
  constexpr std::size_t longest = 40;
  const auto fault = [&](std::string_view cause) { return quote(name) + ' ' + std::string(cause); };
  if (fold(name).empty()) return "the name is empty";
  if (count_characters(name) > longest) return fault("is longer than 40 characters");
  if (first_field(name) != name) return fault("must be one word, as records part words by spaces");
  if (printable(name) != name) return fault("has a control character");
  if (name.find_first_of("#@") != std::string_view::npos) return fault("must not have '#' or '@'");
  if (parse_number(name) || is_dash_line(name) || name == ".") return fault("needs a letter");
  return std::nullopt;
}

bool is_dash_line(std::string_view text) {
  std::string_view field = take_field(text);
  if (field.empty()) return false;
  while (!field.empty()) {
    const Character next = first_character(field);
    if (std::u32string_view(U"-‐–—−－").find(next.code) == std::u32string_view::npos) return false;
    field.remove_prefix(next.size);
  }
  return take_field(text).empty();
}

}  // namespace ludex
