#pragma once

#include <memory>
#include <set>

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
  [[nodiscard]] bool is_league() const;
  /// What to_write() found new, changed or gone among a league's bots.
  [[nodiscard]] const std::vector<std::string>& changes() const { return changes_; }
  /// For a league, the games of its last run. Otherwise the most that any run has set out to store.
  [[nodiscard]] std::uint64_t planned() const { return planned_; }
  Status plan(std::uint64_t games);
  /// Plans this many games of an unsharded run, and drops any beyond all plans.
  Status settle(std::uint64_t games);

  /// Some of the games from this number on, in order; none only at the end. No lock is held
  /// between calls, so reading never holds up a run for long. A league gives only the games
  /// between its present bots.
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
  void list_pairings();
  void read_rows(std::uint64_t from, std::uint64_t below, std::vector<StoredGame>& games) const;

  std::string path_;
  Descriptor lock_;  // closed last, since closing any descriptor drops SQLite's own locks
  std::unique_ptr<std::string> bytes_;
  std::unique_ptr<SQLite::Database> sql_;
  Settings settings_;
  std::uint64_t planned_ = 0;
  std::set<std::uint64_t> first_numbers_;  // of a league's present pairings
  std::vector<std::string> changes_;
};

}  // namespace ludex::arena
