#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace ludex {

/// The store could not be read or written, and is as it was.
struct StoreError : std::runtime_error {
  using runtime_error::runtime_error;
};

/// Where the service keeps its games. Any thread may call it, and other services may share it.
class GameStore {
 public:
  struct Row {
    std::int64_t number = 0;  ///< 0 until it is saved.
    std::int64_t revision = 0;
    std::string setup;
    std::string progress;
    std::string record;  ///< Empty until both seats are taken.
    /// When a flag falls if nobody moves, in milliseconds since 1970.
    std::optional<std::int64_t> flag_at;
  };

  /// A secret that opens a game in one way.
  struct Key {
    std::string secret;
    int role;
    std::string visitor;  ///< Whose list it is on, if anyone's.
  };

  virtual ~GameStore() = default;

  virtual std::optional<std::pair<Row, Key>> find(const std::string& secret) = 0;
  /// The newest game comes first.
  virtual std::vector<Key> keys_of(const std::string& visitor, std::size_t from,
                                   std::size_t most) = 0;
  /// The secret of the visitor's seat in that game, if they have one.
  virtual std::optional<std::string> key_to(std::int64_t game, const std::string& visitor) = 0;
  /// Saves all or nothing. False if the row is not of the latest revision, or a key exists.
  virtual bool save(Row& row, std::span<const Key> added) = 0;
  /// The game goes too if it is then on nobody's list.
  virtual void remove(const std::string& secret) = 0;
};

}  // namespace ludex
