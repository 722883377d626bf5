#include "database/match_file.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include <charconv>

#include "games/registry.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::arena {
namespace {

constexpr int plain_version = 1;
constexpr int league_version = 2;
constexpr Schema match_schema{"a tournament file",
                              0x4c756478 /* "Ludx" */,
                              league_version,
                              {"settings", "plan", "games"},
                              std::chrono::minutes(1)};
constexpr std::int64_t most_games = std::int64_t{1} << 40;

constexpr const char* match_tables = R"(
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE plan (games INTEGER NOT NULL);
  CREATE TABLE games (number INTEGER PRIMARY KEY, record TEXT NOT NULL,
                      first_seconds REAL NOT NULL, second_seconds REAL NOT NULL);
  INSERT INTO plan VALUES (0);)";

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

void MatchFile::create(const Settings& settings) {
  SQLite::Transaction transaction(*sql_);
  sql_.create(is_of_league(settings) ? league_version : plain_version, match_tables);
  store(settings);
  transaction.commit();
}

void MatchFile::store(const Settings& settings) {
  sql_->exec("DELETE FROM settings");
  for (const auto& [name, value] : settings) {
    SQLite::Statement insert(*sql_, "INSERT INTO settings VALUES (?, ?)");
    insert.bind(1, name);
    insert.bind(2, value);
    insert.exec();
  }
}

void MatchFile::load() {
  // Games are appended and read once, so a larger cache would only make memory grow with them.
  sql_->exec("PRAGMA cache_size = -256");
  const int version = sql_.check_kind();
  for (SQLite::Statement rows(*sql_, "SELECT name, value FROM settings"); rows.executeStep();)
    settings_[rows.getColumn(0).getString()] = rows.getColumn(1).getString();
  for (const GameType& type : game_types()) {
    if (type.has_editions() && settings_.contains("game") && settings_.at("game") == type.name)
      settings_.try_emplace(std::string(edition_setting), "1");
  }
  const auto number_from = [&](const char* query, const char* what) {
    SQLite::Statement row(*sql_, query);
    if (!row.executeStep() || !row.getColumn(0).isInteger() || row.getColumn(0).getInt64() < 0 ||
        row.getColumn(0).getInt64() > most_games)
      throw SQLite::Exception(fmt::format("the file is damaged: {}", what));
    return row.getColumn(0).getInt64();
  };
  planned_ = number_from("SELECT games FROM plan", "its plan has no number of games");
  if (is_league()) {
    // A league with the usual limit may not name it.
    settings_.try_emplace(std::string(memory_setting), usual_league_memory);
    return list_pairings();
  }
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

bool MatchFile::is_league() const { return is_of_league(settings_); }

void MatchFile::list_pairings() {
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

std::optional<std::uint64_t> MatchFile::lasting_seed() const {
  const auto stored = settings_.find(std::string(seed_setting));
  std::uint64_t seed = 1;
  if (stored != settings_.end())
    std::from_chars(stored->second.data(), stored->second.data() + stored->second.size(), seed);
  return is_league() && seed == 1 ? std::nullopt : std::optional(seed);
}

Result<MatchFile> MatchFile::to_write(const std::string& path, const Settings& settings,
                                      bool ignores_hashes) {
  Result<Descriptor> opened = open_to_claim(path, Readers::everyone);
  if (!opened) return Failure(opened.error());
  const Result<bool> claimed = claim(*opened);
  if (!claimed) return Failure(in_file(path, claimed.error()));
  if (!*claimed)
    return Failure(in_file(path, {.message = "another match is writing to it, or a server"}));
  Result<SqliteFile> sql = SqliteFile::to_write(match_schema, path, std::move(*opened));
  if (!sql) return Failure(sql.error());

  MatchFile file(std::move(*sql));
  Status status = file.sql_.attempt([&] {
    if (file.sql_.is_new()) file.create(settings);
    file.load();
  });
  Settings binding = file.settings_;
  if (!file.lasting_seed())
    binding[std::string(seed_setting)] = settings.at(std::string(seed_setting));
  if (status) status = compare(binding, settings, ignores_hashes);
  if (status && file.settings_ != settings) {
    file.changes_ = roster_changes(file.settings_, settings);
    // The changed files are accepted from now on, and the old ones no longer.
    status = file.sql_.attempt([&] {
      SQLite::Transaction transaction(*file.sql_);
      file.store(file.settings_ = settings);
      transaction.commit();
      file.list_pairings();
    });
  }
  if (!status) return Failure(in_file(path, status.error()));
  return file;
}

Result<MatchFile> MatchFile::loaded(SqliteFile sql) {
  MatchFile file(std::move(sql));
  return file.sql_.attempt([&] { file.load(); }).map([&] { return std::move(file); });
}

Result<MatchFile> MatchFile::to_read(const std::string& path) {
  return SqliteFile::to_read(match_schema, path).and_then(loaded);
}

Result<MatchFile> MatchFile::from_bytes(std::string bytes) {
  return SqliteFile::from_bytes(match_schema, std::move(bytes)).and_then(loaded);
}

Status MatchFile::plan(std::uint64_t games) {
  if (games <= planned_ && !is_league()) return {};
  return sql_.attempt(
      [&] { sql_->exec(fmt::format("UPDATE plan SET games = {}", planned_ = games)); });
}

Status MatchFile::settle(std::uint64_t games) {
  return plan(games).and_then([&] {
    return sql_.attempt(
        [&] { sql_->exec(fmt::format("DELETE FROM games WHERE number >= {}", planned_)); });
  });
}

void MatchFile::read_rows(std::uint64_t from, std::uint64_t below,
                          std::vector<StoredGame>& games) const {
  SQLite::Statement rows(*sql_,
                         "SELECT number, record, first_seconds, second_seconds FROM games "
                         "WHERE number >= ? AND number < ? ORDER BY number LIMIT 128");
  rows.bind(1, static_cast<std::int64_t>(from));
  rows.bind(2, static_cast<std::int64_t>(below));
  while (rows.executeStep()) {
    const std::int64_t number = rows.getColumn(0).getInt64();
    games.push_back({static_cast<std::uint64_t>(number),
                     stored_record(rows.getColumn(1).getString(), number + 1),
                     {rows.getColumn(2).getDouble(), rows.getColumn(3).getDouble()}});
  }
}

Result<std::vector<StoredGame>> MatchFile::games_from(std::uint64_t number) {
  std::vector<StoredGame> games;
  const Status status = sql_.attempt([&] {
    games.clear();
    if (!is_league()) return read_rows(number, most_games + 1, games);
    for (auto first = first_numbers_.lower_bound(number - number % most_league_games);
         first != first_numbers_.end() && games.empty(); ++first)
      read_rows(std::max(number, *first), *first + most_league_games, games);
  });
  return status.map([&] { return std::move(games); });
}

Status MatchFile::add(const std::vector<StoredGame>& games) {
  return sql_.attempt([&] {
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
