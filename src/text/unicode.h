#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ludex {

inline constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

/// The first character of some UTF-8. A byte that starts no character comes alone, as invalid.
struct Character {
  char32_t code;
  std::size_t size;
  bool valid;
};

/// `text` must not be empty.
Character first_character(std::string_view text);

/// The length of the longest prefix that is valid UTF-8.
std::size_t valid_prefix(std::string_view text);

std::size_t count_characters(std::string_view text);

/// The columns that printable text takes on a terminal.
std::size_t display_width(std::string_view text);

/// The form in which words are compared: NFKC with case folded. Marks stay.
std::string fold(std::string_view text);

/// As fold(), and without accents: the form in which a search compares.
std::string fold_plain(std::string_view text);

/// The text in NFC, where a letter and its marks are one character if Unicode has one.
std::string compose(std::string_view text);

/// The text with full-width letters, digits and signs as their ASCII ones.
std::string narrowed(std::string_view text);

/// The characters of valid UTF-8, with each mark apart from its letter.
std::u32string decompose(std::string_view text);

/// Spaces of any width, tabs and byte-order marks.
bool is_space(char32_t code);

/// Characters that would steer a terminal, reorder the text around them or not show at all.
bool is_control(char32_t code);

/// Such text is printable as it is.
constexpr bool is_plain_ascii(std::string_view text) {
  bool is_plain = true;
  for (const char byte : text) is_plain &= byte >= ' ' && byte <= '~';
  return is_plain;
}

/// The text with control characters and invalid bytes spelled out, as in `\x1b`.
std::string printable(std::string_view text);
void append_printable(std::string& out, std::string_view text);

}  // namespace ludex
