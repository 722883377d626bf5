#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace ludex {

/// A short list that never allocates, so that a state which holds one stays a plain value.
template <class T, std::size_t Capacity>
class FixedList {
  using Size = std::conditional_t<(Capacity < 256), std::uint8_t, std::uint32_t>;

 public:
  // Clearing the unused items would take longer than most lists are in use. If this were constexpr,
  // the compiler would clear them all the same.
  FixedList() {}  // NOLINT(modernize-use-equals-default)
  /// An empty list for a constant.
  constexpr explicit FixedList(std::in_place_t /*cleared*/) : items_{} {}

  constexpr void push_back(T item) {
    assert(size_ < Capacity);
    items_[size_++] = item;
  }

  /// New items are left as they are, to be written through begin().
  constexpr void resize(std::size_t size) { size_ = static_cast<Size>(size); }

  constexpr T pop_back() { return items_[--size_]; }

  /// It must be there.
  constexpr void remove(T item) {
    T* const place = std::find(begin(), end(), item);
    std::copy(place + 1, end(), place);
    --size_;
  }

  constexpr bool operator==(const FixedList& other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
  }

  constexpr T* begin() { return items_.data(); }
  constexpr T* end() { return items_.data() + size_; }
  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  constexpr T& operator[](std::size_t index) { return items_[index]; }
  constexpr const T& operator[](std::size_t index) const { return items_[index]; }
  [[nodiscard]] constexpr const T& back() const { return items_[size_ - 1]; }
  [[nodiscard]] constexpr const T* begin() const { return items_.data(); }
  [[nodiscard]] constexpr const T* end() const { return items_.data() + size_; }

 private:
  std::array<T, Capacity> items_;
  Size size_ = 0;
};

}  // namespace ludex
