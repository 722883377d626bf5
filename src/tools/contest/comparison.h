#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ludex {

/// Where two outputs first differ in more than white space, in words; none if they do not.
std::optional<std::string> first_difference(std::string_view expected, std::string_view actual);

enum class AnswerAt { nowhere, start, end, both };

/// Whether the first or the last pieces of the output that fit the pattern are those of the answer.
AnswerAt find_answer(const std::string& pattern, std::string_view answer, std::string_view output);

/// Whether they have the same words and numbers, whatever the capitals, spaces and punctuation.
bool have_same_words(std::string_view answer, std::string_view output);

/// Where two outputs first differ at all, in words; none if they do not.
std::optional<std::string> first_exact_difference(std::string_view expected,
                                                  std::string_view actual);

}  // namespace ludex
