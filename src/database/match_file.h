#pragma once

#include <optional>
#include <set>

#include "database/run.h"
#include "database/sqlite_file.h"

namespace ludex::arena {

/// A tournament file. docs/arena.md gives its schema. Errors name the file, and leave it whole.
class MatchFile {
 public:
  /// Opens the file as its only writer, and creates it if need be. Its settings must be
  /// these, but for a league's bots and a seed that is no secret.
  static Result<MatchFile> to_write(const std::string& path, const Settings& settings,
                                    bool ignores_hashes);
  static Result<MatchFile> to_read(const std::string& path);
  static Result<MatchFile> from_bytes(std::string bytes);

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] bool is_league() const;
  /// None for a league's seed of 1, which anyone would guess, so that a secret one may replace it.
  [[nodiscard]] std::optional<std::uint64_t> lasting_seed() const;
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
  [[nodiscard]] Result<std::vector<StoredGame>> games_from(std::uint64_t number);
  /// Stores all of them or none.
  Status add(const std::vector<StoredGame>& games);

 private:
  explicit MatchFile(SqliteFile sql) : sql_(std::move(sql)) {}

  static Result<MatchFile> loaded(SqliteFile sql);
  void create(const Settings& settings);
  void store(const Settings& settings);
  void load();
  void list_pairings();
  void read_rows(std::uint64_t from, std::uint64_t below, std::vector<StoredGame>& games) const;

  SqliteFile sql_;
  Settings settings_;
  std::uint64_t planned_ = 0;
  std::set<std::uint64_t> first_numbers_;  // of a league's present pairings
  std::vector<std::string> changes_;
};

}  // namespace ludex::arena
