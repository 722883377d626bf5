#pragma once

#include <memory>

#include "files/files.h"
#include "tools/arena/played_game.h"
#include "tools/arena/tournament.h"

namespace SQLite {
class Database;
}

namespace ludex::arena {

inline constexpr std::string_view sqlite_signature{"SQLite format 3\0", 16};

/// A tournament file. docs/arena.md gives its schema. Errors name the file, and leave it whole.
class Database {
 public:
  /// Opens the file as its only writer, and creates it if need be. Its settings must be these.
  static Result<Database> to_write(const std::string& path, const Settings& settings,
                                   bool ignores_hashes);
  static Result<Database> to_read(const std::string& path);
  static Result<Database> from_bytes(std::string bytes);

  Database(Database&& other) noexcept;
  ~Database();

  [[nodiscard]] const Settings& settings() const { return settings_; }
  /// The most games that any run has set out to store here.
  [[nodiscard]] std::uint64_t planned() const { return planned_; }
  Status plan(std::uint64_t games);
  /// Plans this many games of an unsharded run, and drops any beyond all plans.
  Status settle(std::uint64_t games);

  /// Some of the games from this number on, in order; none only at the end. No lock is held
  /// between calls, so reading never holds up a run for long.
  [[nodiscard]] Result<std::vector<StoredGame>> games_from(std::uint64_t number) const;
  /// Stores all of them or none.
  Status add(const std::vector<StoredGame>& games);

 private:
  explicit Database(std::string path);

  template <class Action>
  Status attempt(const Action& action) const;
  void create(const Settings& settings);
  void store(const Settings& settings);
  void load();

  std::string path_;
  Descriptor lock_;  // closed last, since closing any descriptor drops SQLite's own locks
  std::unique_ptr<std::string> bytes_;
  std::unique_ptr<SQLite::Database> sql_;
  Settings settings_;
  std::uint64_t planned_ = 0;
};

}  // namespace ludex::arena
