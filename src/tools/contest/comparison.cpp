#include "tools/contest/comparison.h"

#include <fmt/core.h>

#include <algorithm>
#include <regex>

#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex {
namespace {

constexpr std::string_view white_space = " \t\r\n\v\f";

std::string_view take_token(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(white_space));
  text.remove_prefix(word.size());
  return word;
}

/// The line of `text` on which its part starts.
std::string_view line_of(std::string_view text, std::string_view part) {
  if (part.empty()) return {};
  const std::size_t start = text.substr(0, part.data() - text.data()).rfind('\n') + 1;
  return text.substr(start, text.find_first_of("\r\n", part.data() - text.data()) - start);
}

std::string difference(std::string_view output_before, std::string_view wanted,
                       std::string_view found) {
  const auto name = [](std::string_view piece) -> std::string {
    if (piece.empty()) return "the end of the output";
    if (piece == "\n") return "a line end";
    return piece == "\t" ? "a tab" : quote(piece);
  };
  return fmt::format("on line {}, expected {} but found {}",
                     std::ranges::count(output_before, '\n') + 1, name(wanted), name(found));
}

std::size_t longest_search(std::string_view answer) { return 200 * answer.size() + 50'000; }

/// What the pattern's first group matches.
std::vector<std::string> pieces_of(std::string_view text, const std::regex& pattern) {
  std::vector<std::string> pieces(
      std::cregex_token_iterator(text.data(), text.data() + text.size(), pattern, 1), {});
  std::erase(pieces, "");
  return pieces;
}

}  // namespace

std::optional<std::string> first_difference(std::string_view expected, std::string_view actual) {
  for (std::string_view rest = actual, expected_rest = expected;;) {
    const std::string_view wanted = take_token(expected_rest);
    const std::string_view found = take_token(rest);
    if (wanted != found)
      return difference(actual.substr(0, actual.size() - rest.size()), line_of(expected, wanted),
                        line_of(actual, found));
    if (wanted.empty()) return std::nullopt;
  }
}

AnswerAt find_answer(const std::string& pattern, std::string_view answer, std::string_view output) {
  if (output.size() > longest_search(answer)) return AnswerAt::nowhere;
  const std::regex piece(pattern);
  const std::vector wanted = pieces_of(answer, piece);
  const std::vector found = pieces_of(output, piece);
  if (wanted.empty() || found.size() < wanted.size()) return AnswerAt::nowhere;
  const bool is_first = std::equal(wanted.begin(), wanted.end(), found.begin());
  if (std::equal(wanted.rbegin(), wanted.rend(), found.rbegin()))
    return is_first ? AnswerAt::both : AnswerAt::end;
  return is_first ? AnswerAt::start : AnswerAt::nowhere;
}

bool have_same_words(std::string_view answer, std::string_view output) {
  static const std::regex word(R"(([a-z]{1,99}|-?\d{1,99}))");
  return output.size() <= 2 * answer.size() + 100 &&
         pieces_of(fold(answer), word) == pieces_of(fold(output), word);
}

std::optional<std::string> first_exact_difference(std::string_view expected,
                                                  std::string_view actual) {
  if (expected == actual) return std::nullopt;
  const std::size_t same = std::ranges::mismatch(expected, actual).in1 - expected.begin();
  return difference(actual.substr(0, same), expected.substr(same, 1), actual.substr(same, 1));
}

}  // namespace ludex
