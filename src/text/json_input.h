#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/outcome.h"
#include "text/diagnostic.h"

namespace ludex {

inline constexpr std::size_t largest_json_mib = 4;
inline constexpr std::size_t deepest_json = 32;
inline constexpr std::size_t most_json_values = 1'000'000;

/// Unwinds from a JsonValue's accessor to read_json(), which returns it as a diagnostic.
struct JsonError : std::exception {
  JsonError(std::size_t at, std::string cause) : offset(at), message(std::move(cause)) {}
  std::size_t offset;
  std::string message;
};

/// A parsed value that knows its place in the file. Each accessor either returns what was asked
/// for or rejects the file there, so a loader reads like a description of its format.
/// It refers to what the parser keeps, so it lasts only as long as read_json().
struct JsonValue {
  enum class Kind : std::uint8_t { null, boolean, number, string, array, object };

  Kind kind;
  std::uint32_t offset : 24;
  std::uint32_t key_offset;
  double number;  ///< A number, or a boolean as 0 or 1.
  const std::string& string;
  const std::vector<JsonValue>& children;
  const std::string& key;  ///< Under which it stands, or its array does.

  [[nodiscard]] bool boolean() const;
  [[nodiscard]] int integer(int least, int most) const;
  [[nodiscard]] double real(double least, double most) const;
  [[nodiscard]] const std::string& text() const;
  /// The index of this string among `choices`.
  [[nodiscard]] std::size_t choice(const std::vector<std::string>& choices) const;
  [[nodiscard]] const std::vector<JsonValue>& items() const;
  /// The seat's item of a list of two.
  [[nodiscard]] const JsonValue& of(Seat seat) const;
  /// The items of a list, or this value as the only one.
  [[nodiscard]] std::vector<JsonValue> one_or_more() const;

  [[nodiscard]] const std::vector<JsonValue>& members() const;
  /// Requires an object with no keys but these.
  void allow_keys(const std::vector<std::string>& keys) const;
  [[nodiscard]] const JsonValue* find(std::string_view name) const;
  [[nodiscard]] const JsonValue& at(std::string_view name) const;
  /// Requires a "version" that this release can read.
  void check_version(int newest) const;

  [[noreturn]] void reject(std::string message) const;

 private:
  void require(Kind wanted, std::string_view description) const;
};

/// Parses a JSON file, in any encoding that Decoder reads, and hands its root to `load`.
Status read_json(std::string_view bytes, const std::function<void(const JsonValue&)>& load);

}  // namespace ludex
