#include "text/source.h"

#include <fmt/core.h>

#include <array>

namespace ludex {

Source memory_source(std::string_view bytes) {
  return [bytes](std::span<char> buffer) mutable -> Result<std::size_t> {
    const std::size_t count = bytes.copy(buffer.data(), buffer.size());
    bytes.remove_prefix(count);
    return count;
  };
}

Source prefixed(std::string head, Source rest) {
  return [head = std::move(head),
          rest = std::move(rest)](std::span<char> buffer) mutable -> Result<std::size_t> {
    const std::size_t count = head.copy(buffer.data(), buffer.size());
    head.erase(0, count);
    return count > 0 ? count : rest(buffer);
  };
}

Result<std::string> read_up_to(const Source& source, std::size_t size) {
  std::string bytes(size, '\0');
  std::size_t filled = 0;
  while (filled < size) {
    const auto count = source(std::span(bytes).subspan(filled));
    if (!count) return Failure(count.error());
    if (*count == 0) break;
    filled += *count;
  }
  bytes.resize(filled);
  return bytes;
}

Result<std::string> read_all(const Source& source, std::size_t limit_mib) {
  std::string bytes;
  std::array<char, 4096> buffer{};
  while (bytes.size() <= limit_mib * mib) {
    const auto count = source(buffer);
    if (!count) return Failure(count.error());
    if (*count == 0) return bytes;
    bytes.append(buffer.data(), *count);
  }
  return fail(fmt::format("the file is larger than the limit of {} MiB", limit_mib));
}

}  // namespace ludex
