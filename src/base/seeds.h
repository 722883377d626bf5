#pragma once

#include <fmt/core.h>
#include <sha2.h>

#include <array>
#include <cstdint>
#include <numeric>

namespace ludex {

/// A seed for one purpose, from which another program cannot compute the secret. An Rng will not
/// do for that, since it can be run backwards from its output.
inline std::uint64_t one_way(std::uint64_t secret, std::string_view purpose,
                             std::uint64_t index = 0) {
  const std::string text = fmt::format("{} {} {}", secret, purpose, index);
  SHA2_CTX context;
  SHA256Init(&context);
  SHA256Update(&context, reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
  std::array<std::uint8_t, SHA256_DIGEST_LENGTH> digest{};
  SHA256Final(digest.data(), &context);
  return std::accumulate(digest.begin(), digest.begin() + 8, std::uint64_t{0},
                         [](std::uint64_t bits, std::uint8_t byte) { return bits << 8 | byte; });
}

/// For a run's streams of chance. A short seed can be found by trying them all, so it stays as it
/// is.
inline std::uint64_t guarded(std::uint64_t seed, std::string_view purpose,
                             std::uint64_t index = 0) {
  return seed >> 32 == 0 ? seed : one_way(seed, purpose, index);
}

}  // namespace ludex
