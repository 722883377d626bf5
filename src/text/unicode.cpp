#include "text/unicode.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace ludex {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

/// Normalising a run of marks takes quadratic time, and nothing very long is a word or a name.
bool needs_mapping(std::string_view text) {
  return text.size() <= 1024 && !std::ranges::all_of(text, is_ascii);
}

/// Composed, with further utf8proc options. Invalid text stays as it is.
std::string mapped(std::string_view text, int options) {
  utf8proc_uint8_t* result = nullptr;
  const auto size =
      utf8proc_map(bytes_of(text), std::ssize(text), &result,
                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
  const std::unique_ptr<void, decltype(&std::free)> owner(result, &std::free);
  return size < 0 ? std::string(text) : std::string(result, result + size);
}

}  // namespace

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (is_ascii(text.front())) return {lead, 1, true};
  utf8proc_int32_t code = 0;
  const auto size = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
  if (size <= 0) return {lead, 1, false};
  return {static_cast<char32_t>(code), static_cast<std::size_t>(size), true};
}

std::size_t valid_prefix(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size()) {
    if (is_ascii(text[length])) {
      ++length;
      continue;
    }
    const Character next = first_character(text.substr(length));
    if (!next.valid) break;
    length += next.size;
  }
  return length;
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); text.remove_prefix(first_character(text).size)) ++count;
  return count;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const Character next = first_character(text);
    width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(next.code));
    text.remove_prefix(next.size);
  }
  return width;
}

std::string fold(std::string_view text) {
  if (needs_mapping(text))
    return mapped(text, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
  std::string folded(text);
  for (char& letter : folded) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return folded;
}

std::string fold_plain(std::string_view text) {
  return needs_mapping(text) ? mapped(fold(text), UTF8PROC_STRIPMARK) : fold(text);
}

std::string compose(std::string_view text) {
  return needs_mapping(text) ? mapped(text, 0) : std::string(text);
}

std::string narrowed(std::string_view text) {
  std::string narrow;
  for (std::size_t lead = 0; (lead = text.find('\xef')) != std::string_view::npos;) {
    narrow += text.substr(0, lead);
    const auto [code, size, valid] = first_character(text.substr(lead));
    if (valid && code >= U'！' && code <= U'～') {
      narrow += static_cast<char>(code - U'！' + '!');
    } else {
      narrow += text.substr(lead, size);
    }
    text.remove_prefix(lead + size);
  }
  return narrow += text;
}

std::u32string decompose(std::string_view text) {
  std::u32string characters;
  for (; !text.empty(); text.remove_prefix(first_character(text).size)) {
    std::array<utf8proc_int32_t, 8> parts{};
    const auto count =
        utf8proc_decompose_char(static_cast<utf8proc_int32_t>(first_character(text).code),
                                parts.data(), parts.size(), UTF8PROC_DECOMPOSE, nullptr);
    characters.append(parts.begin(),
                      parts.begin() + std::clamp<std::ptrdiff_t>(count, 0, parts.size()));
  }
  return characters;
}

bool is_space(char32_t code) {
  if (code < 0x80) return code == ' ' || code == '\t' || code == '\f' || code == '\v';
  return code == U'\uFEFF' || code == U'\u200B' ||
         utf8proc_category(static_cast<utf8proc_int32_t>(code)) == UTF8PROC_CATEGORY_ZS;
}

bool is_control(char32_t code) {
  const bool separates_or_reorders =
      (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
  return code < 0x20 || code == U'\uFEFF' || code == U'\u200B' || (code >= 0x7f && code < 0xa0) ||
         separates_or_reorders;
}

void append_printable(std::string& out, std::string_view text) {
  if (is_plain_ascii(text)) {
    out += text;
    return;
  }
  while (!text.empty()) {
    const Character next = first_character(text);
    const auto code = static_cast<unsigned>(next.code);
    if (next.code == '\t') {
      out += ' ';
    } else if (next.valid && !is_control(next.code)) {
      out += text.substr(0, next.size);
    } else {
      out += next.size == 1 ? fmt::format("\\x{:02x}", code) : fmt::format("\\u{:04x}", code);
    }
    text.remove_prefix(next.size);
  }
}

std::string printable(std::string_view text) {
  std::string out;
  append_printable(out, text);
  return out;
}

}  // namespace ludex
