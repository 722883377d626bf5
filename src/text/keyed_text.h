#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "text/diagnostic.h"

namespace ludex {

/// Reads words such as `turn=3 hand=Gale,Anvil`, in any order. It keeps the first fault and gives
/// harmless values after it, so that a caller checks once, at the end.
class KeyedText {
 public:
  explicit KeyedText(std::string_view text) : text_(text) {}

  [[nodiscard]] std::optional<std::string_view> find(std::string_view key) const;
  std::vector<std::string_view> list(std::string_view key);
  std::vector<int> numbers(std::string_view key, std::size_t count, int least, int most);
  int number(std::string_view key, int least, int most) { return numbers(key, 1, least, most)[0]; }

  void reject(std::string_view key, std::string_view cause);

  template <class T>
  [[nodiscard]] Result<T> result(T value) const {
    return status_.map([&] { return std::move(value); });
  }

 private:
  std::string_view text_;
  Status status_;
};

}  // namespace ludex
