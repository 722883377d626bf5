#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

#include "games/roshambo/rules/rules.h"

namespace ludex::roshambo {

/// Remembers what lines meant. A sheet of any length has only a few hundred different rounds, so
/// the reader parses each once, however it is spelled, and finds the rest here.
class RoundCache {
 public:
  /// `context` stands for all else that a line's meaning depends on.
  [[nodiscard]] const Round* find(std::string_view line, std::uint32_t context) const {
    if (slots_.empty() || !fits(line)) return nullptr;
    const Slot& slot = slots_[index_of(key_of(line, context))];
    return slot.key.size == 0 ? nullptr : &slot.round;
  }

  void remember(std::string_view line, std::uint32_t context, Round round) {
    // A short sheet is read before the table would be cleared.
    if (++offers_ < 64 || !fits(line)) return;
    if (slots_.empty() || used_ == slot_count / 2) {
      slots_.assign(slot_count, {});
      used_ = 0;
    }
    const Key key = key_of(line, context);
    slots_[index_of(key)] = {key, round};
    ++used_;
  }

 private:
  static constexpr int index_bits = 12;
  static constexpr std::size_t slot_count = std::size_t{1} << index_bits;

  /// The start, middle and end of a line, which between them cover all of it.
  struct Key {
    std::array<std::uint64_t, 3> parts;
    std::uint32_t context;
    std::uint32_t size;

    bool operator==(const Key& other) const {
      return ((parts[0] ^ other.parts[0]) | (parts[1] ^ other.parts[1]) |
              (parts[2] ^ other.parts[2]) | (context ^ other.context) | (size ^ other.size)) == 0;
    }
  };

  struct Slot {
    Key key;
    Round round;
  };

  static bool fits(std::string_view line) { return line.size() >= 4 && line.size() <= 24; }

  template <class Part>
  static std::array<std::uint64_t, 3> parts_of(std::string_view line) {
    const auto part_at = [&](std::size_t offset) {
      Part part = 0;
      std::memcpy(&part, line.data() + offset, sizeof part);
      return part;
    };
    const std::size_t last = line.size() - sizeof(Part);
    return {part_at(0), part_at(last / 2), part_at(last)};
  }

  static Key key_of(std::string_view line, std::uint32_t context) {
    return {line.size() >= 8 ? parts_of<std::uint64_t>(line) : parts_of<std::uint32_t>(line),
            context, static_cast<std::uint32_t>(line.size())};
  }

  /// The slot that holds the key, or else the empty one where it belongs.
  [[nodiscard]] std::size_t index_of(const Key& key) const {
    const std::uint64_t hash =
        (key.parts[0] + key.context) * 0x9e3779b97f4a7c15 + key.parts[2] * 0xbf58476d1ce4e5b9;
    std::size_t index = hash >> (64 - index_bits);
    while (slots_[index].key != key && slots_[index].key.size != 0)
      index = (index + 1) % slot_count;
    return index;
  }

  std::vector<Slot> slots_;
  std::size_t used_ = 0;
  std::size_t offers_ = 0;
};

}  // namespace ludex::roshambo
