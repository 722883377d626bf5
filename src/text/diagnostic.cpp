#include "text/diagnostic.h"

#include <fmt/core.h>

#include "text/unicode.h"

namespace ludex {
namespace {

/// The line around the place, cut to fit a terminal, with a caret under the place.
std::string excerpt(const Place& place) {
  constexpr std::size_t reach = 60;
  const auto start_of_character = [&](std::size_t offset) {
    for (int step = 0; step < 3 && offset < place.text.size(); ++step, ++offset) {
      if ((place.text[offset] & 0xc0) != 0x80) break;
    }
    return std::min(offset, place.text.size());
  };
  const std::size_t begin = place.offset > reach ? start_of_character(place.offset - reach) : 0;
  const std::size_t end = start_of_character(place.offset + reach);
  const std::string before =
      (begin > 0 ? "..." : "") + printable(place.text.substr(begin, place.offset - begin));
  return fmt::format("{}{}{}\n{:>{}}", before,
                     printable(place.text.substr(place.offset, end - place.offset)),
                     end < place.text.size() ? "..." : "", '^', display_width(before) + 1);
}

std::string_view name_of(Severity severity) {
  if (severity == Severity::note) return "note";
  return severity == Severity::warning ? "warning" : "error";
}

}  // namespace

Diagnostic diagnose(Severity severity, const Place& place, std::string message) {
  Diagnostic diagnostic{.severity = severity, .message = std::move(message), .line = place.line};
  if (!place.text.empty()) {
    diagnostic.column = count_characters(place.text.substr(0, place.offset)) + 1;
    diagnostic.excerpt = excerpt(place);
  }
  return diagnostic;
}

std::string to_string(const Diagnostic& diagnostic) {
  std::string text = diagnostic.file.empty() ? "ludex" : printable(diagnostic.file);
  if (diagnostic.line > 0) text += fmt::format(":{}", diagnostic.line);
  if (diagnostic.column > 0) text += fmt::format(":{}", diagnostic.column);
  text += fmt::format(": {}: {}\n", name_of(diagnostic.severity), printable(diagnostic.message));
  if (!diagnostic.excerpt.empty()) text += diagnostic.excerpt + '\n';
  return text;
}

}  // namespace ludex
