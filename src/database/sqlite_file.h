#pragma once

#include <array>
#include <chrono>
#include <memory>

#include "platform/locks.h"

namespace SQLite {
class Database;
class Exception;
}  // namespace SQLite

namespace ludex {

inline constexpr std::string_view sqlite_signature{"SQLite format 3\0", 16};

/// One of our kinds of SQLite file.
struct Schema {
  std::string_view kind;  ///< As in "a tournament file".
  int application_id;
  int newest_version;
  std::array<std::string_view, 3> tables;
  std::chrono::milliseconds patience;  ///< With another program's transaction.
};

/// The cause, in words for whoever keeps the file.
std::string describe(const SQLite::Exception& error);

/// The cell of a game's row. It throws unless that can be a line of our record format.
std::string stored_record(std::string cell, std::int64_t game);

/// A connection to a file of ours. Errors name the file.
class SqliteFile {
 public:
  /// The file must be open for writing and claimed.
  static Result<SqliteFile> to_write(const Schema& schema, std::string path, Descriptor claimed);
  /// It never changes the file, nor makes or removes one beside it.
  static Result<SqliteFile> to_read(const Schema& schema, std::string path);
  static Result<SqliteFile> from_bytes(const Schema& schema, std::string bytes);

  SqliteFile(SqliteFile&& other) noexcept;
  ~SqliteFile();

  SQLite::Database& operator*() const { return *sql_; }
  SQLite::Database* operator->() const { return sql_.get(); }
  [[nodiscard]] const Descriptor& claim() const { return claim_; }

  /// Turns SQLite's exceptions into an error. A reader's action may be begun several times.
  Status attempt(const std::function<void()>& action);

  // These throw SQLite's exceptions.
  [[nodiscard]] bool is_new() const;
  void create(int version, std::string_view tables);
  /// Gives the version of its schema.
  [[nodiscard]] int check_kind() const;

 private:
  SqliteFile(const Schema& schema, std::string path);
  void connect(const std::string& path, int mode);
  Status turn_to_copy();

  Schema schema_;
  std::string path_;
  Descriptor claim_;  // closed last, since closing any descriptor drops SQLite's own locks
  std::unique_ptr<std::string> bytes_;
  std::unique_ptr<SQLite::Database> sql_;
};

}  // namespace ludex
