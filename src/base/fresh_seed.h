#pragma once

#include <cstdint>
#include <random>

namespace ludex {

/// All 64 bits come from the system, so that nobody can find the seed by trying every one.
inline std::uint64_t fresh_seed() {
  std::random_device device;
  return std::uint64_t{device()} << 32 | device();
}

}  // namespace ludex
