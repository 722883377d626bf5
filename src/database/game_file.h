#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <span>

#include "database/sqlite_file.h"
#include "store/game_store.h"

namespace ludex {

/// The games of `ludex serve`, in SQLite. docs/server.md gives the schema. Any thread may call it,
/// and other processes may have the file open too. What is saved is on the disk.
class GameFile final : public GameStore {
 public:
  /// As SQLite's header has it, at this offset.
  static constexpr std::string_view signature = "Ludg";
  static constexpr std::size_t signature_offset = 68;

  /// It makes the file if need be.
  static Result<std::unique_ptr<GameFile>> to_serve(const std::string& path);
  /// The records of a file on disk, or else of these bytes, as JSON Lines.
  static Result<std::string> records_of(const std::string& path, std::string bytes);

  std::optional<std::pair<Row, Key>> find(const std::string& secret) override;
  std::vector<Key> keys_of(const std::string& visitor, std::size_t from, std::size_t most) override;
  std::optional<std::string> key_to(std::int64_t game, const std::string& visitor) override;
  bool save(Row& row, std::span<const Key> added) override;
  void remove(const std::string& secret) override;

  /// None if the game is gone.
  std::optional<std::int64_t> revision_of(std::int64_t number);
  /// Whether another process has written since the last call.
  bool has_changed_elsewhere();
  /// For each second. It notes that the clocks have run until now, and moves what has been saved
  /// from SQLite's log to the file itself.
  void settle();

 private:
  explicit GameFile(SqliteFile sql) : sql_(std::move(sql)) {}
  void prepare(bool is_alone);
  /// Runs the action alone, and turns what SQLite throws into a StoreError.
  auto using_file(const auto& action);

  std::mutex mutex_;
  SqliteFile sql_;
  std::int64_t data_version_ = 0;
};

std::int64_t milliseconds_since_1970();

}  // namespace ludex
