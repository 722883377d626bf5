#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ludex {

/// Where two outputs first differ in more than white space, in words; none if they do not.
std::optional<std::string> first_difference(std::string_view expected, std::string_view actual);

/// Where two outputs first differ at all, in words; none if they do not.
std::optional<std::string> first_exact_difference(std::string_view expected,
                                                  std::string_view actual);

}  // namespace ludex
