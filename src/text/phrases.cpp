#include "text/phrases.h"

#include <fmt/core.h>

#include <algorithm>

#include "text/unicode.h"

namespace ludex {
namespace {

constexpr std::size_t longest_quote = 60;
constexpr std::size_t most_choices_listed = 16;

/// A missing mark is then a smaller slip than a wrong letter.
std::u32string folded_characters(std::string_view word) {
  return decompose(fold(word.substr(0, 4 * longest_quote)));
}

/// The insertions, deletions, changes and swaps of neighbours that turn `a` into `b`.
std::size_t edit_distance(const std::u32string& a, const std::u32string& b) {
  std::vector<std::size_t> table((a.size() + 1) * (b.size() + 1));
  const auto cell = [&](std::size_t i, std::size_t j) -> auto& {
    return table[i * (b.size() + 1) + j];
  };
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cell(i, j) = i + j;
        continue;
      }
      const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
      cell(i, j) = std::min({cell(i - 1, j) + 1, cell(i, j - 1) + 1, cell(i - 1, j - 1) + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cell(i, j) = std::min(cell(i, j), cell(i - 2, j - 2) + 1);
      }
    }
  }
  return table.back();
}

}  // namespace

std::string quote(std::string_view text) { return quote_up_to(text, longest_quote); }

std::string quote_up_to(std::string_view text, std::size_t longest) {
  std::size_t kept = 0;
  for (std::size_t count = 0; count < longest && kept < text.size(); ++count) {
    kept += first_character(text.substr(kept)).size;
  }
  return fmt::format("'{}{}'", printable(text.substr(0, kept)), kept < text.size() ? "..." : "");
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 == items.size() ? fmt::format(" {} ", conjunction) : ", ";
    append_printable(text, items[i]);
  }
  return text;
}

std::string wrapped(std::string text, std::size_t width, std::string_view indent) {
  for (std::size_t start = 0; text.size() - start > width;) {
    const std::size_t space = text.rfind(' ', start + width);
    if (space == std::string::npos || space <= start + indent.size()) break;
    text.replace(space, 1, '\n' + std::string(indent));
    start = space + 1;
  }
  return text + '\n';
}

std::optional<std::string> nearest(std::string_view word, const std::vector<std::string>& choices) {
  const std::u32string typed = folded_characters(word);
  std::size_t to_beat = (typed.size() + 1) / 3 + 1;
  std::optional<std::string> best;
  for (const std::string& choice : choices) {
    const std::size_t distance = edit_distance(typed, folded_characters(choice));
    if (distance < to_beat) {
      to_beat = distance;
      best = choice;
    }
  }
  return best;
}

std::string unknown(std::string_view noun, std::string_view word,
                    const std::vector<std::string>& choices) {
  std::string message = fmt::format("unknown {} {}", noun, quote(word));
  if (const auto meant = nearest(word, choices)) {
    message += fmt::format("; did you mean {}?", quote(*meant));
  } else if (!choices.empty() && choices.size() <= most_choices_listed) {
    message += "; expected " + listed(choices, "or");
  }
  return message;
}

}  // namespace ludex
