#include "tools/arena/database.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include "files/locks.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"
#include "tools/arena/tournament.h"

namespace ludex::arena {
namespace {

constexpr int application_id = 0x4c756478;  // "Ludx"
constexpr int plain_version = 1;
constexpr int league_version = 2;
constexpr int patience_ms = 60'000;
constexpr std::int64_t most_games = std::int64_t{1} << 40;

constexpr const char* schema = R"(
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE plan (games INTEGER NOT NULL);
  CREATE TABLE games (number INTEGER PRIMARY KEY, record TEXT NOT NULL,
                      first_seconds REAL NOT NULL, second_seconds REAL NOT NULL);
  INSERT INTO plan VALUES (0);)";

/// SQLite gives ":memory:" and "file:" meanings of their own.
std::string plain_name(const std::string& path) {
  return path.starts_with('/') ? path : "./" + path;
}

bool is_of_league(const Settings& settings) {
  return settings.contains("pairings") && settings.at("pairings") == league_pairings;
}

std::vector<std::string> roster_changes(const Settings& stored, const Settings& wanted) {
  std::vector<std::string> changes;
  const auto note = [&](const std::string& name, std::string_view what) {
    if (name.starts_with(version_prefix))
      changes.push_back(fmt::format("{} {}", quote(name.substr(version_prefix.size())), what));
  };
  for (const auto& [name, value] : wanted) {
    if (!stored.contains(name))
      note(name, "enters");
    else if (stored.at(name) != value)
      note(name, "has changed, so the games of its other versions do not count");
  }
  for (const auto& [name, value] : stored) {
    if (!wanted.contains(name)) note(name, "is out, so its games do not count while it is");
  }
  return changes;
}

Status compare(const Settings& stored, const Settings& wanted, bool ignores_hashes) {
  Settings all = stored;
  all.insert(wanted.begin(), wanted.end());
  std::vector<std::string> changes;
  std::vector<std::string> changed_files;
  for (const auto& setting : all) {
    const std::string& name = setting.first;
    const auto value_in = [&](const Settings& settings) {
      return settings.contains(name) ? "'" + printable(settings.at(name)) + "'" : "not given";
    };
    if (value_in(stored) == value_in(wanted) || name.starts_with(version_prefix)) continue;
    if (!name.starts_with(hash_prefix)) {
      changes.push_back(fmt::format("{} was {} and is now {}", printable(name), value_in(stored),
                                    value_in(wanted)));
    } else if (!ignores_hashes) {
      changed_files.push_back(printable(name.substr(hash_prefix.size())));
    }
  }
  if (is_of_league(stored) != is_of_league(wanted)) {
    return fail(is_of_league(stored) ? "it holds a league, which needs --roster"
                                     : "it holds a match of fixed bots; a league needs a new file");
  }
  if (!changes.empty()) {
    return fail("its games were played with other settings: " + listed(changes, "and") +
                "; repeat the settings, or use a new file");
  }
  if (changed_files.empty()) return {};
  return fail("since its games were played, something has changed in " +
              listed(changed_files, "and") +
              "; use a new file, or --ignore-hashes to go on with this one");
}

}  // namespace

Database::Database(std::string path) : path_(std::move(path)) {}
Database::Database(Database&& other) noexcept = default;
Database::~Database() = default;

template <class Action>
Status Database::attempt(const Action& action) const {
  try {
    action();
    return {};
  } catch (const SQLite::Exception& error) {
    std::string message = error.what();
    if (error.getErrorCode() == SQLITE_NOTADB) message = "it is not a tournament file";
    if (error.getErrorCode() == SQLITE_CORRUPT || error.getErrorCode() == SQLITE_ERROR)
      message.insert(0, "the file is damaged: ");
    if (error.getExtendedErrorCode() == SQLITE_IOERR_WRITE) message += "; is the disk full?";
    return Failure(in_file(path_, {.message = message}));
  }
}

void Database::create(const Settings& settings) {
  SQLite::Transaction transaction(*sql_);
  sql_->exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}", application_id,
                         is_of_league(settings) ? league_version : plain_version, schema));
  store(settings);
  transaction.commit();
}

void Database::store(const Settings& settings) {
  sql_->exec("DELETE FROM settings");
  for (const auto& [name, value] : settings) {
    SQLite::Statement insert(*sql_, "INSERT INTO settings VALUES (?, ?)");
    insert.bind(1, name);
    insert.bind(2, value);
    insert.exec();
  }
}

void Database::load() {
  // Games are appended and read once, so a larger cache would only make memory grow with them.
  sql_->exec("PRAGMA cache_size = -256; PRAGMA trusted_schema = OFF");
  if (sql_->execAndGet("PRAGMA application_id").getInt() != application_id)
    throw SQLite::Exception("it is an SQLite database, but not a tournament file");
  const int version = sql_->execAndGet("PRAGMA user_version").getInt();
  if (version > league_version) {
    throw SQLite::Exception(fmt::format(
        "its schema has version {}, but this Ludex knows only up to {}; use a newer one", version,
        league_version));
  }
  // A view in a table's place could compute for ever.
  if (sql_->execAndGet("SELECT count(*) FROM sqlite_schema WHERE type = 'table' AND name IN "
                       "('settings', 'plan', 'games')")
          .getInt() != 3)
    throw SQLite::Exception("the file is damaged: a table is missing");
  for (SQLite::Statement rows(*sql_, "SELECT name, value FROM settings"); rows.executeStep();)
    settings_[rows.getColumn(0).getString()] = rows.getColumn(1).getString();
  const auto number_from = [&](const char* query, const char* what) {
    SQLite::Statement row(*sql_, query);
    if (!row.executeStep() || !row.getColumn(0).isInteger() || row.getColumn(0).getInt64() < 0 ||
        row.getColumn(0).getInt64() > most_games)
      throw SQLite::Exception(fmt::format("the file is damaged: {}", what));
    return row.getColumn(0).getInt64();
  };
  planned_ = number_from("SELECT games FROM plan", "its plan has no number of games");
  if (is_league()) return list_pairings();
  if (version == league_version)
    throw SQLite::Exception(
        "the file is damaged: its schema has version 2, but it holds no league");
  number_from("SELECT ifnull(min(number), 0) FROM games", "a game's number is out of range");
  const std::uint64_t last =
      number_from("SELECT ifnull(max(number), 0) FROM games", "a game's number is out of range");
  // A run under an SPRT has no plan until it ends.
  constexpr std::uint64_t longest_test = 1'000'000'000;
  const auto shard = settings_.find("shard");
  const std::uint64_t shards =
      shard == settings_.end() ? 1 : parse_shard(shard->second).value_or(Shard()).count;
  if (last >= std::max(planned_ * shards, longest_test))
    throw SQLite::Exception(fmt::format("the file is damaged: no game {} was planned", last + 1));
}

bool Database::is_league() const { return is_of_league(settings_); }

void Database::list_pairings() {
  first_numbers_.clear();
  std::vector<std::uint64_t> versions;
  for (const auto& [name, value] : settings_) {
    if (!name.starts_with(version_prefix)) continue;
    if (versions.size() == most_league_bots)
      throw SQLite::Exception("the file is damaged: it has too many bots");
    const std::uint64_t version = std::strtoull(value.c_str(), nullptr, 16);
    for (const std::uint64_t other : versions)
      first_numbers_.insert(first_number_of(other, version));
    versions.push_back(version);
  }
}

Result<Database> Database::to_write(const std::string& path, const Settings& settings,
                                    bool ignores_hashes) {
  Database database(path);
  database.lock_ = Descriptor(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (database.lock_.get() < 0) return Failure(in_file(path, system_failure("open").value()));
  const Result<bool> claimed = claim(database.lock_);
  if (!claimed) return Failure(in_file(path, claimed.error()));
  if (!*claimed) return Failure(in_file(path, {.message = "another match is writing to it"}));

  Status status = database.attempt([&] {
    database.sql_ =
        std::make_unique<SQLite::Database>(plain_name(path), SQLite::OPEN_READWRITE, patience_ms);
    if (database.sql_->execAndGet("PRAGMA page_count").getInt() == 0) database.create(settings);
    database.load();
  });
  if (status) status = compare(database.settings_, settings, ignores_hashes);
  if (status && database.settings_ != settings) {
    database.changes_ = roster_changes(database.settings_, settings);
    // The changed files are accepted from now on, and the old ones no longer.
    status = database.attempt([&] {
      SQLite::Transaction transaction(*database.sql_);
      database.store(database.settings_ = settings);
      transaction.commit();
      database.list_pairings();
    });
  }
  if (!status) return Failure(in_file(path, status.error()));
  return database;
}

Result<Database> Database::to_read(const std::string& path) {
  // Without locks, SQLite would wait for a minute or speak of the disk.
  if (const Result<bool> claimed = is_claimed(path); !claimed)
    return Failure(in_file(path, claimed.error()));
  Database database(path);
  const Status status = database.attempt([&] {
    // Undoing a killed run's last transaction takes the right to write. Without it, SQLite reads.
    database.sql_ =
        std::make_unique<SQLite::Database>(plain_name(path), SQLite::OPEN_READWRITE, patience_ms);
    database.load();
  });
  return status.map([&] { return std::move(database); });
}

Result<Database> Database::from_bytes(std::string bytes) {
  Database database("");
  database.bytes_ = std::make_unique<std::string>(std::move(bytes));
  const Status status = database.attempt([&] {
    database.sql_ = std::make_unique<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
    const auto size = std::ssize(*database.bytes_);
    database.sql_->check(
        sqlite3_deserialize(database.sql_->getHandle(), "main",
                            reinterpret_cast<unsigned char*>(database.bytes_->data()), size, size,
                            SQLITE_DESERIALIZE_READONLY));
    database.load();
  });
  return status.map([&] { return std::move(database); });
}

Status Database::plan(std::uint64_t games) {
  if (games <= planned_ && !is_league()) return {};
  return attempt([&] { sql_->exec(fmt::format("UPDATE plan SET games = {}", planned_ = games)); });
}

Status Database::settle(std::uint64_t games) {
  return plan(games).and_then([&] {
    return attempt(
        [&] { sql_->exec(fmt::format("DELETE FROM games WHERE number >= {}", planned_)); });
  });
}

void Database::read_rows(std::uint64_t from, std::uint64_t below,
                         std::vector<StoredGame>& games) const {
  SQLite::Statement rows(*sql_,
                         "SELECT number, record, first_seconds, second_seconds FROM games "
                         "WHERE number >= ? AND number < ? ORDER BY number LIMIT 128");
  rows.bind(1, static_cast<std::int64_t>(from));
  rows.bind(2, static_cast<std::int64_t>(below));
  while (rows.executeStep()) {
    games.push_back({static_cast<std::uint64_t>(rows.getColumn(0).getInt64()),
                     rows.getColumn(1).getString(),
                     {rows.getColumn(2).getDouble(), rows.getColumn(3).getDouble()}});
    const std::string& record = games.back().record;
    if (!record.starts_with('{') || record.find(R"("play")") == std::string::npos ||
        record.find_first_of("\r\n") != std::string::npos) {
      throw SQLite::Exception(
          fmt::format("game {} is damaged: its row holds no record", games.back().number + 1));
    }
  }
}

Result<std::vector<StoredGame>> Database::games_from(std::uint64_t number) const {
  std::vector<StoredGame> games;
  const Status status = attempt([&] {
    if (!is_league()) return read_rows(number, most_games + 1, games);
    for (auto first = first_numbers_.lower_bound(number - number % most_league_games);
         first != first_numbers_.end() && games.empty(); ++first)
      read_rows(std::max(number, *first), *first + most_league_games, games);
  });
  return status.map([&] { return std::move(games); });
}

Status Database::add(const std::vector<StoredGame>& games) {
  return attempt([&] {
    SQLite::Transaction transaction(*sql_);
    SQLite::Statement insert(*sql_, "INSERT INTO games VALUES (?, ?, ?, ?)");
    for (const StoredGame& game : games) {
      insert.bind(1, static_cast<std::int64_t>(game.number));
      insert.bindNoCopy(2, game.record);
      for (const Seat seat : seats) insert.bind(3 + seat, game.seconds[seat]);
      insert.exec();
      insert.reset();
    }
    transaction.commit();
  });
}

}  // namespace ludex::arena
