#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

// Fields are parted by separators: any spaces, commas and semicolons. A spreadsheet's quotes
// around a field are not part of it. Every view returned points into the text given.
namespace ludex {

/// Removes the first field from `text` and returns it; empty when there is none left.
std::string_view take_field(std::string_view& text);

inline std::string_view first_field(std::string_view text) { return take_field(text); }

/// The same for a protocol's words, which only spaces and tabs part.
constexpr std::string_view take_word(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(" \t"));
  text.remove_prefix(word.size());
  return word;
}

/// An ASCII one. This settles what most lines are not, before any closer look.
constexpr bool starts_with_letter(std::string_view text) {
  return !text.empty() && (text[0] | 0x20) >= 'a' && (text[0] | 0x20) <= 'z';
}

/// The text without separators at either end.
std::string_view trim(std::string_view text);

std::string_view trim_spaces(std::string_view text);

void skip_separators(std::string_view& text);
void skip_spaces(std::string_view& text);

/// The content of `text` if all of it is one quoted spreadsheet cell.
std::optional<std::string> unquote(std::string_view text);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// The form in which names are compared: folded, with single spaces.
std::string name_key(std::string_view name);

/// A whole number from 0 up, held at a billion if larger.
std::optional<int> parse_number(std::string_view field);

/// A decimal number within these bounds, perhaps with a sign.
std::optional<double> parse_real(std::string_view text, double least, double most);

/// Why a name from a data file could not be typed as one field of a record, if it could not.
std::optional<std::string> fault_as_word(std::string_view name);

/// Whether the line is just a dash, or what a word processor or a habit makes of one.
bool is_dash_line(std::string_view text);

}  // namespace ludex
