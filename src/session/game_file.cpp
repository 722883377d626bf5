#include "session/game_file.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <sys/file.h>

#include <filesystem>

namespace ludex {
namespace {

constexpr int games_application_id = 0x4c756467;
constexpr int games_schema_version = 1;
constexpr int games_patience_ms = 5000;

constexpr const char* games_schema = R"(
  CREATE TABLE server (reopened INTEGER NOT NULL);
  CREATE TABLE games (number INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL,
                      progress TEXT NOT NULL, setup TEXT NOT NULL, record TEXT);
  CREATE TABLE keys (secret TEXT PRIMARY KEY, game INTEGER NOT NULL, role INTEGER NOT NULL, visitor TEXT NOT NULL);
  CREATE INDEX keys_by_game ON keys (game);
  CREATE INDEX keys_by_visitor ON keys (visitor);
  INSERT INTO server VALUES (0);)";

SQLite::Statement statement(SQLite::Database& sql, const char* text, const auto&... values) {
  SQLite::Statement prepared(sql, text);
  if constexpr (sizeof...(values) > 0) SQLite::bind(prepared, values...);
  return prepared;
}

/// It takes the right to write at once, so that it waits for another process and does not fail.
class Writing {
 public:
  explicit Writing(SQLite::Database& sql) : sql_(sql) { sql_.exec("BEGIN IMMEDIATE"); }
  ~Writing() {
    if (sqlite3_get_autocommit(sql_.getHandle()) == 0) sql_.tryExec("ROLLBACK");
  }
  void commit() { sql_.exec("COMMIT"); }

 private:
  SQLite::Database& sql_;
};

void check_kind(SQLite::Database& sql) {
  sql.exec("PRAGMA trusted_schema = OFF");
  if (sql.execAndGet("PRAGMA application_id").getInt() != games_application_id)
    throw SQLite::Exception("it is an SQLite database, but not a server's file of games");
  if (const int version = sql.execAndGet("PRAGMA user_version").getInt();
      version > games_schema_version) {
    throw SQLite::Exception(fmt::format(
        "its schema has version {}, but this Ludex knows only up to {}; use a newer one", version,
        games_schema_version));
  }
  // A view in a table's place could compute for ever.
  if (sql.execAndGet("SELECT count(*) FROM sqlite_schema WHERE type = 'table' AND name IN "
                     "('server', 'games', 'keys')")
          .getInt() != 3)
    throw SQLite::Exception("the file is damaged: a table is missing");
}

std::unique_ptr<SQLite::Database> connect_to(const std::string& path) {
  return std::make_unique<SQLite::Database>(
      path.empty() ? ":memory:" : std::filesystem::absolute(path).string(), SQLite::OPEN_READWRITE,
      games_patience_ms);
}

}  // namespace

std::int64_t milliseconds_since_1970() {
  return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now())
      .time_since_epoch()
      .count();
}

GameFile::~GameFile() = default;

void GameFile::prepare(bool is_alone) {
  Writing writing(*sql_);
  if (sql_->execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0) {
    sql_->exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}",
                           games_application_id, games_schema_version, games_schema));
  }
  check_kind(*sql_);
  if (is_alone)
    statement(*sql_, "UPDATE server SET reopened = ?", milliseconds_since_1970()).exec();
  writing.commit();
  // A commit then waits for no disk. A power cut may lose the last second, but never the file.
  sql_->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
}

Result<std::unique_ptr<GameFile>> GameFile::to_serve(const std::string& path) {
  std::unique_ptr<GameFile> file(new GameFile);
  bool is_alone = true;
  if (!path.empty()) {
    // It holds the secrets of all seats.
    file->lock_ = Descriptor(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (file->lock_.get() < 0) return Failure(in_file(path, system_failure("open").value()));
    is_alone = flock(file->lock_.get(), LOCK_EX | LOCK_NB) == 0;
    if (!is_alone) flock(file->lock_.get(), LOCK_SH);
  }
  try {
    file->sql_ = connect_to(path);
    file->prepare(is_alone);
    if (!path.empty()) file->settler_ = connect_to(path);
  } catch (const SQLite::Exception& error) {
    return Failure(in_file(path, {.message = error.what()}));
  }
  flock(file->lock_.get(), LOCK_SH);
  return file;
}

Result<std::string> GameFile::records_of(const std::string& path, std::string bytes) {
  try {
    const std::unique_ptr<SQLite::Database> sql = connect_to(path);
    if (path.empty()) {
      // These two bytes say that there is a log, which bytes in memory cannot have.
      bytes.replace(18, 2, "\1\1");
      sql->check(sqlite3_deserialize(
          sql->getHandle(), "main", reinterpret_cast<unsigned char*>(bytes.data()),
          std::ssize(bytes), std::ssize(bytes), SQLITE_DESERIALIZE_READONLY));
    }
    check_kind(*sql);
    std::string lines;
    for (auto rows =
             statement(*sql, "SELECT record FROM games WHERE record IS NOT NULL ORDER BY number");
         rows.executeStep();)
      lines += rows.getColumn(0).getString() + '\n';
    return lines;
  } catch (const SQLite::Exception& error) {
    return fail(error.what());
  }
}

std::int64_t GameFile::reopened() {
  const std::scoped_lock lock(mutex_);
  return sql_->execAndGet("SELECT reopened FROM server").getInt64();
}

std::optional<std::pair<GameFile::Row, GameFile::Key>> GameFile::find(const std::string& secret) {
  const std::scoped_lock lock(mutex_);
  auto row = statement(*sql_,
                       "SELECT number, revision, setup, progress, role, visitor FROM keys JOIN "
                       "games ON game = number WHERE secret = ?",
                       secret);
  if (!row.executeStep()) return std::nullopt;
  return std::pair(Row{row.getColumn(0).getInt64(), row.getColumn(1).getInt64(),
                       row.getColumn(2).getString(), row.getColumn(3).getString()},
                   Key{secret, row.getColumn(4).getInt(), row.getColumn(5).getString()});
}

std::vector<GameFile::Key> GameFile::keys_of(const std::string& visitor, std::size_t from,
                                             std::size_t most) {
  const std::scoped_lock lock(mutex_);
  auto rows = statement(*sql_,
                        "SELECT secret, role FROM keys JOIN games ON game = number WHERE visitor = "
                        "? ORDER BY number DESC, role LIMIT ? OFFSET ?",
                        visitor, static_cast<std::int64_t>(most), static_cast<std::int64_t>(from));
  std::vector<Key> keys;
  while (rows.executeStep())
    keys.push_back({rows.getColumn(0).getString(), rows.getColumn(1).getInt(), visitor});
  return keys;
}

std::optional<std::int64_t> GameFile::revision_of(std::int64_t number) {
  const std::scoped_lock lock(mutex_);
  auto row = statement(*sql_, "SELECT revision FROM games WHERE number = ?", number);
  return row.executeStep() ? std::optional(row.getColumn(0).getInt64()) : std::nullopt;
}

bool GameFile::save(Row& row, std::span<const Key> added) {
  const std::scoped_lock lock(mutex_);
  Writing writing(*sql_);
  std::int64_t number = row.number;
  if (number == 0) {
    sql_->exec("INSERT INTO games VALUES (NULL, 0, '', '', NULL)");
    number = sql_->getLastInsertRowid();
  }
  const char* const update =
      "UPDATE games SET revision = revision + 1, progress = ?, setup = ?, record = nullif(?, '') "
      "WHERE number = ? AND revision = ?";
  if (statement(*sql_, update, row.progress, row.setup, row.record, number, row.revision).exec() ==
      0)
    return false;
  for (const auto& [secret, role, visitor] : added) {
    if (statement(*sql_, "INSERT OR IGNORE INTO keys VALUES (?, ?, ?, ?)", secret, number, role,
                  visitor)
            .exec() == 0)
      return false;
  }
  writing.commit();
  row.number = number;
  ++row.revision;
  return true;
}

void GameFile::remove(const std::string& secret) {
  const std::scoped_lock lock(mutex_);
  Writing writing(*sql_);
  const std::int64_t number = [&] {
    auto row = statement(*sql_, "SELECT game FROM keys WHERE secret = ?", secret);
    return row.executeStep() ? row.getColumn(0).getInt64() : 0;
  }();
  statement(*sql_, "DELETE FROM keys WHERE secret = ?", secret).exec();
  statement(*sql_, "UPDATE games SET revision = revision + 1 WHERE number = ?", number).exec();
  if (!statement(*sql_, "SELECT 1 FROM keys WHERE game = ? AND visitor != ''", number)
           .executeStep()) {
    statement(*sql_, "DELETE FROM keys WHERE game = ?", number).exec();
    statement(*sql_, "DELETE FROM games WHERE number = ?", number).exec();
  }
  writing.commit();
}

bool GameFile::has_changed_elsewhere() {
  const std::scoped_lock lock(mutex_);
  const std::int64_t version = sql_->execAndGet("PRAGMA data_version").getInt64();
  return std::exchange(data_version_, version) != version;
}

void GameFile::settle() {
  if (settler_) settler_->tryExec("SELECT 1 FROM server; PRAGMA wal_checkpoint(PASSIVE)");
}

}  // namespace ludex
