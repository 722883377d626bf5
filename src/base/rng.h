#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

namespace ludex {

/// SplitMix64. It is ours, not <random>'s, so that a seed means the same in every standard library.
class Rng {
 public:
  constexpr Rng() = default;

  /// Streams of one seed for different purposes are independent.
  constexpr Rng(std::uint64_t seed, std::string_view purpose) : state_(mix(seed + gamma)) {
    for (const char letter : purpose) *this = fork(static_cast<unsigned char>(letter));
  }

  /// The independent stream of one piece of work, whichever thread comes to do it.
  [[nodiscard]] constexpr Rng fork(std::uint64_t index) const {
    Rng stream;
    stream.state_ = mix(state_ ^ mix(index + gamma));
    return stream;
  }

  constexpr std::uint64_t next() { return mix(state_ += gamma); }

  /// A number in [0, bound). The bias is under bound / 2^32.
  constexpr std::uint32_t below(std::uint64_t bound) {
    return static_cast<std::uint32_t>((next() >> 32) * bound >> 32);
  }

  template <class List>
  constexpr decltype(auto) pick(const List& list) {
    return list[below(list.size())];
  }

  template <class List>
  constexpr void shuffle(List& list) {
    for (std::size_t left = list.size(); left > 1; --left)
      std::swap(list[left - 1], list[below(left)]);
  }

 private:
  static constexpr std::uint64_t gamma = 0x9e3779b97f4a7c15;

  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  std::uint64_t state_ = 0;
};

}  // namespace ludex
