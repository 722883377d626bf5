#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "text/diagnostic.h"

namespace ludex {

/// Reads some bytes into the buffer and says how many: 0 only at the end of the input.
/// It waits for the first byte alone, so a reader can answer a person line by line.
using Source = std::function<Result<std::size_t>(std::span<char>)>;

/// The bytes must outlive the source.
Source memory_source(std::string_view bytes);

/// Puts back bytes that were read from a source.
Source prefixed(std::string head, Source rest);

/// The next `size` bytes, or fewer at the end.
Result<std::string> read_up_to(const Source& source, std::size_t size);

/// All of a source, unless it is larger than the limit.
Result<std::string> read_all(const Source& source, std::size_t limit_mib);

inline constexpr std::size_t mib = std::size_t{1} << 20;

}  // namespace ludex
