#include "database/game_file.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <sqlite3.h>

#include <thread>

namespace ludex {
namespace {

constexpr Schema games_schema{"a server's file of games",
                              0x4c756467,
                              2,
                              {"server", "games", "keys"},
                              std::chrono::seconds(5)};

constexpr const char* games_tables = R"(
  CREATE TABLE server (reopened INTEGER NOT NULL);
  CREATE TABLE games (number INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL,
                      progress TEXT NOT NULL, setup TEXT NOT NULL, record TEXT);
  CREATE TABLE keys (secret TEXT PRIMARY KEY, game INTEGER NOT NULL, role INTEGER NOT NULL, visitor TEXT NOT NULL);
  CREATE INDEX keys_by_game ON keys (game);
  CREATE INDEX keys_by_visitor ON keys (visitor);
  INSERT INTO server VALUES (0);)";

/// A file of version 1 does not say how long its server ran, so its clocks go on from the last
/// move. Those of an open invitation have yet to start.
constexpr const char* to_version_2 = R"(
  ALTER TABLE server RENAME COLUMN reopened TO seen;
  ALTER TABLE games ADD COLUMN flag_at INTEGER;
  CREATE INDEX games_by_flag ON games (flag_at) WHERE flag_at IS NOT NULL;
  UPDATE server SET seen = 1000 * unixepoch();
  UPDATE games SET progress = json_set(progress,
      '$.since', 1000 * unixepoch(),
      '$.asks_rematch', json_array(json(iif(progress ->> '$.rematch_visitors[0]' = '', 'false', 'true')),
                                   json(iif(progress ->> '$.rematch_visitors[1]' = '', 'false', 'true')))),
      flag_at = iif(setup ->> 'base' > 0, 1000 * unixepoch() + max(progress ->> '$.left[0]', progress ->> '$.left[1]'), NULL)
    WHERE json_valid(progress) AND json_valid(setup);
  UPDATE games SET progress = json_set(progress, '$.is_awaited', json('[true, true]')), flag_at = NULL
    WHERE json_valid(progress) AND json_valid(setup) AND setup ->> 'invitation' != '';
  PRAGMA user_version = 2;)";

/// Clocks that were running when the last server was seen have stood since. A flag that had fallen
/// by then stays down.
constexpr const char* skip_downtime = R"(
  UPDATE games SET flag_at = flag_at + ?1 - seen,
                   progress = json_set(progress, '$.since', (progress ->> 'since') + ?1 - seen)
    FROM server WHERE flag_at > seen AND json_valid(progress))";

SQLite::Statement statement(SQLite::Database& sql, const char* text, const auto&... values) {
  SQLite::Statement prepared(sql, text);
  if constexpr (sizeof...(values) > 0) SQLite::bind(prepared, values...);
  return prepared;
}

/// Before 3.51.3, SQLite can corrupt a file with a write-ahead log if two connections write or
/// checkpoint at one instant. So a server has one connection, and does either only in its Turn.
class Writing {
 public:
  explicit Writing(const SqliteFile& file) : turn_(file.claim()), sql_(*file) {
    sql_.exec("BEGIN IMMEDIATE");
  }
  ~Writing() {
    if (sqlite3_get_autocommit(sql_.getHandle()) == 0) sql_.tryExec("ROLLBACK");
  }
  void commit() { sql_.exec("COMMIT"); }

 private:
  Turn turn_;
  SQLite::Database& sql_;
};

/// Whether no other server has the file. One that is starting keeps it to itself for a moment.
Result<bool> join_servers(const Descriptor& file) {
  const auto deadline = std::chrono::steady_clock::now() + games_schema.patience;
  for (; std::chrono::steady_clock::now() < deadline;
       std::this_thread::sleep_for(std::chrono::milliseconds(20))) {
    if (Result<bool> alone = claim(file); alone != false) return alone;
    if (claim(file, Claim::shared) == true) return false;
  }
  return fail("a match or another program keeps the file locked");
}

}  // namespace

std::int64_t milliseconds_since_1970() {
  return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now())
      .time_since_epoch()
      .count();
}

void GameFile::prepare(bool is_alone) {
  Writing writing(sql_);
  if (sql_.is_new()) sql_.create(1, games_tables);
  if (sql_.check_kind() == 1) sql_->exec(to_version_2);
  const std::int64_t now = milliseconds_since_1970();
  if (is_alone) statement(*sql_, skip_downtime, now).exec();
  statement(*sql_, "UPDATE server SET seen = ?", now).exec();
  writing.commit();
  // With a log a move waits for the disk once, not four times. Its index is in one machine's
  // memory.
  sql_->exec(is_on_network(sql_.claim()) ? "PRAGMA journal_mode = DELETE"
                                         : "PRAGMA journal_mode = WAL");
  sql_->exec("PRAGMA synchronous = FULL; SELECT 1 FROM server");
}

Result<std::unique_ptr<GameFile>> GameFile::to_serve(const std::string& path) {
  // It holds the secrets of all seats.
  Result<Descriptor> opened = open_to_claim(path, Readers::owner);
  if (!opened) return Failure(opened.error());
  if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored))
    return Failure(in_file(path, {.message = "games are kept only in a plain file"}));
  const Result<bool> is_alone = join_servers(*opened);
  if (!is_alone) return Failure(in_file(path, is_alone.error()));
  return SqliteFile::to_write(games_schema, path, std::move(*opened)).and_then([&](SqliteFile sql) {
    std::unique_ptr<GameFile> file(new GameFile(std::move(sql)));
    return file->sql_.attempt([&] { file->prepare(*is_alone); }).map([&] {
      std::ignore = claim(file->sql_.claim(), Claim::shared);
      return std::move(file);
    });
  });
}

Result<std::string> GameFile::records_of(const std::string& path, std::string bytes) {
  Result<SqliteFile> file = path.empty() ? SqliteFile::from_bytes(games_schema, std::move(bytes))
                                         : SqliteFile::to_read(games_schema, path);
  if (!file) return Failure(file.error());
  std::string lines;
  const Status read = file->attempt([&] {
    std::ignore = file->check_kind();
    for (auto rows = statement(
             **file, "SELECT number, record FROM games WHERE record IS NOT NULL ORDER BY number");
         rows.executeStep();)
      lines += stored_record(rows.getColumn(1).getString(), rows.getColumn(0).getInt64()) + '\n';
  });
  return read.map([&] { return std::move(lines); });
}

auto GameFile::using_file(const auto& action) {
  const std::scoped_lock lock(mutex_);
  try {
    return action();
  } catch (const SQLite::Exception& error) {
    throw StoreError(describe(error));
  }
}

std::optional<std::pair<GameFile::Row, GameFile::Key>> GameFile::find(const std::string& secret) {
  return using_file([&]() -> std::optional<std::pair<Row, Key>> {
    auto row = statement(*sql_,
                         "SELECT number, revision, setup, progress, role, visitor FROM keys JOIN "
                         "games ON game = number WHERE secret = ?",
                         secret);
    if (!row.executeStep()) return std::nullopt;
    return std::pair(Row{row.getColumn(0).getInt64(), row.getColumn(1).getInt64(),
                         row.getColumn(2).getString(), row.getColumn(3).getString()},
                     Key{secret, row.getColumn(4).getInt(), row.getColumn(5).getString()});
  });
}

std::vector<GameFile::Key> GameFile::keys_of(const std::string& visitor, std::size_t from,
                                             std::size_t most) {
  return using_file([&] {
    auto rows = statement(
        *sql_,
        "SELECT secret, role FROM keys WHERE visitor = ? ORDER BY game DESC, role LIMIT ? OFFSET ?",
        visitor, static_cast<std::int64_t>(most), static_cast<std::int64_t>(from));
    std::vector<Key> keys;
    while (rows.executeStep())
      keys.push_back({rows.getColumn(0).getString(), rows.getColumn(1).getInt(), visitor});
    return keys;
  });
}

std::optional<std::string> GameFile::key_to(std::int64_t game, const std::string& visitor) {
  return using_file([&] {
    auto row =
        statement(*sql_, "SELECT secret FROM keys WHERE game = ? AND visitor = ?", game, visitor);
    return row.executeStep() ? std::optional(row.getColumn(0).getString()) : std::nullopt;
  });
}

std::optional<std::int64_t> GameFile::revision_of(std::int64_t number) {
  return using_file([&] {
    auto row = statement(*sql_, "SELECT revision FROM games WHERE number = ?", number);
    return row.executeStep() ? std::optional(row.getColumn(0).getInt64()) : std::nullopt;
  });
}

bool GameFile::save(Row& row, std::span<const Key> added) {
  return using_file([&] {
    Writing writing(sql_);
    std::int64_t number = row.number;
    if (number == 0) {
      sql_->exec("INSERT INTO games (revision, progress, setup) VALUES (0, '', '')");
      number = sql_->getLastInsertRowid();
    }
    const char* const update =
        "UPDATE games SET revision = revision + 1, progress = ?, setup = ?, record = nullif(?, "
        "''), "
        "flag_at = nullif(?, 0) WHERE number = ? AND revision = ?";
    if (statement(*sql_, update, row.progress, row.setup, row.record, row.flag_at.value_or(0),
                  number, row.revision)
            .exec() == 0)
      return false;
    for (const auto& [secret, role, visitor] : added) {
      if (statement(*sql_, "INSERT OR IGNORE INTO keys VALUES (?, ?, ?, ?)", secret, number, role,
                    visitor)
              .exec() == 0)
        return false;
    }
    if (row.flag_at)
      statement(*sql_, "UPDATE server SET seen = ?", milliseconds_since_1970()).exec();
    writing.commit();
    row.number = number;
    ++row.revision;
    return true;
  });
}

void GameFile::remove(const std::string& secret) {
  using_file([&] {
    Writing writing(sql_);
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
  });
}

bool GameFile::has_changed_elsewhere() {
  return using_file([&] {
    const std::int64_t version = sql_->execAndGet("PRAGMA data_version").getInt64();
    return std::exchange(data_version_, version) != version;
  });
}

void GameFile::settle() {
  using_file([&] {
    const Turn turn(sql_.claim());
    // While no clock runs, nothing is written.
    statement(*sql_,
              "UPDATE server SET seen = ? WHERE EXISTS (SELECT 1 FROM games WHERE flag_at > seen)",
              milliseconds_since_1970())
        .exec();
    sql_->exec("PRAGMA wal_checkpoint(PASSIVE)");
  });
}

}  // namespace ludex
