#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ludex {

/// Where two outputs first differ in more than white space, in words; none if they do not.
std::optional<std::string> first_difference(std::string_view expected, std::string_view actual);

/// Whether the last pieces of the output that fit the pattern are those of the answer. So prompts
/// do no harm, and printing every possible answer does no good.
bool ends_with_answer(const std::string& pattern, std::string_view answer, std::string_view output);

/// Where two outputs first differ at all, in words; none if they do not.
std::optional<std::string> first_exact_difference(std::string_view expected,
                                                  std::string_view actual);

}  // namespace ludex
