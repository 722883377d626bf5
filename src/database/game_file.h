#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <span>

#include "database/sqlite_file.h"

namespace ludex {

/// The games of `ludex serve`, in SQLite. docs/server.md gives the schema. Any thread may call it,
/// and other processes may have the file open too. What is saved is on the disk.
class GameFile {
 public:
  /// As SQLite's header has it, at this offset.
  static constexpr std::string_view signature = "Ludg";
  static constexpr std::size_t signature_offset = 68;

  struct Row {
    std::int64_t number = 0;  ///< 0 until it is saved.
    std::int64_t revision = 0;
    std::string setup;
    std::string progress;
    std::string record;  ///< Empty until both seats are taken.
  };

  /// A secret that opens a game in one way.
  struct Key {
    std::string secret;
    int role;
    std::string visitor;  ///< Whose list it is on, if anyone's.
  };

  /// It makes the file if need be.
  static Result<std::unique_ptr<GameFile>> to_serve(const std::string& path);
  /// The records of a file on disk, or else of these bytes, as JSON Lines.
  static Result<std::string> records_of(const std::string& path, std::string bytes);

  /// When a server last opened the file with no other there, in milliseconds since 1970.
  [[nodiscard]] std::int64_t reopened();

  // These throw SQLite's exceptions.
  std::optional<std::pair<Row, Key>> find(const std::string& secret);
  /// The newest game comes first.
  std::vector<Key> keys_of(const std::string& visitor, std::size_t from, std::size_t most);
  /// None if the game is gone.
  std::optional<std::int64_t> revision_of(std::int64_t number);
  /// Saves all or nothing. False if the row is not of the latest revision, or a key exists.
  bool save(Row& row, std::span<const Key> added = {});
  /// The game goes too if it is then on nobody's list.
  void remove(const std::string& secret);

  /// Whether another process has written since the last call.
  bool has_changed_elsewhere();
  /// Moves what has been saved from SQLite's log to the file itself, so that a copy of that has it.
  void settle();

 private:
  explicit GameFile(SqliteFile sql) : sql_(std::move(sql)) {}
  void prepare(bool is_alone);

  std::mutex mutex_;
  SqliteFile sql_;
  std::int64_t data_version_ = 0;
};

std::int64_t milliseconds_since_1970();

}  // namespace ludex
