#include "database/sqlite_file.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <thread>

#include "platform/host.h"
#include "platform/scratch_folder.h"

namespace ludex {
namespace {

namespace fs = std::filesystem;

/// Two bytes of the header, which are 1 with a journal and 2 with a write-ahead log.
constexpr std::size_t mode_offset = 18;
/// The file itself, and those that may hold a part of it.
constexpr std::array parts{"", "-journal", "-wal"};

std::string header_of(const Descriptor& file) {
  return read_up_to(descriptor_source(file.get()), mode_offset + 1).value_or("");
}

/// It changes whenever someone writes to a part.
auto stamps_of(const std::string& path) {
  std::vector<std::pair<fs::file_time_type, std::uintmax_t>> stamps;
  stamps.reserve(parts.size());
  std::error_code ignored;
  for (const char* part : parts)
    stamps.emplace_back(fs::last_write_time(path + part, ignored),
                        fs::file_size(path + part, ignored));
  return stamps;
}

Status copy_parts(const std::string& path, const std::string& copy) {
  for (const char* part : parts) {
    std::error_code error;
    if (fs::copy_file(path + part, copy + part, error))
      fs::permissions(copy + part, fs::perms::owner_write, fs::perm_options::add, error);
    if (error && error != std::errc::no_such_file_or_directory)
      return fail("cannot copy it to $TMPDIR or /tmp to read it: " + error.message());
  }
  return {};
}

}  // namespace

std::string describe(const SQLite::Exception& error) {
  switch (error.getErrorCode()) {
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:
    case SQLITE_NOTADB: return fmt::format("the file is damaged: {}", error.what());
    case SQLITE_BUSY: return "another program keeps the file locked";
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
      return fmt::format("{}; may the file and its folder be written?", error.what());
    default:
      const bool is_full = error.getExtendedErrorCode() == SQLITE_IOERR_WRITE;
      return fmt::format("{}{}", error.what(), is_full ? "; is the disk full?" : "");
  }
}

std::string stored_record(std::string cell, std::int64_t game) {
  if (!cell.starts_with('{') || cell.find(R"("play")") == std::string::npos ||
      cell.find_first_of("\r\n") != std::string::npos)
    throw SQLite::Exception(fmt::format("game {} is damaged: its row holds no record", game));
  return cell;
}

SqliteFile::SqliteFile(const Schema& schema, std::string path)
    : schema_(schema), path_(std::move(path)) {}
SqliteFile::SqliteFile(SqliteFile&& other) noexcept = default;
SqliteFile::~SqliteFile() = default;

void SqliteFile::connect(const std::string& path, int mode) {
  // In a relative path, SQLite would give ":memory:" and "file:" meanings of their own.
  sql_ = std::make_unique<SQLite::Database>(path.empty() ? ":memory:" : fs::absolute(path).string(),
                                            mode, schema_.patience.count());
  sql_->exec("PRAGMA trusted_schema = OFF");
}

Result<SqliteFile> SqliteFile::to_write(const Schema& schema, std::string path,
                                        Descriptor claimed) {
  // SQLite would take a file of one byte for an empty one.
  if (const std::string head = header_of(claimed);
      !head.empty() && !head.starts_with(sqlite_signature))
    return Failure(in_file(path, {.message = fmt::format("it is not {}", schema.kind)}));
  SqliteFile file(schema, std::move(path));
  file.claim_ = std::move(claimed);
  return file.attempt([&] { file.connect(file.path_, SQLite::OPEN_READWRITE); }).map([&] {
    return std::move(file);
  });
}

Result<SqliteFile> SqliteFile::to_read(const Schema& schema, std::string path) {
  // Without locks, SQLite would wait for a minute or speak of the disk.
  const Result<bool> claimed = is_claimed(path);
  if (!claimed) return Failure(in_file(path, claimed.error()));
  const std::string head =
      open_file(path)
          .and_then([](const Source& bytes) { return read_up_to(bytes, mode_offset + 1); })
          .value_or("");
  if (!head.starts_with(sqlite_signature))
    return Failure(in_file(path, {.message = fmt::format("it is not {}", schema.kind)}));
  SqliteFile file(schema, std::move(path));
  // Unless a server has its log open, even a reader would make the files for one.
  const bool wants_copy = !has_file_locks || (head.ends_with('\2') && !*claimed);
  const Status opened =
      wants_copy ? file.turn_to_copy()
                 : file.attempt([&] { file.connect(file.path_, SQLite::OPEN_READONLY); });
  return opened.map([&] { return std::move(file); });
}

Result<SqliteFile> SqliteFile::from_bytes(const Schema& schema, std::string bytes) {
  SqliteFile file(schema, "");
  // Bytes in memory can have no log.
  if (bytes.size() > mode_offset + 1) bytes.replace(mode_offset, 2, "\1\1");
  file.bytes_ = std::make_unique<std::string>(std::move(bytes));
  const Status opened = file.attempt([&] {
    file.connect("", SQLite::OPEN_READWRITE);
    const auto size = std::ssize(*file.bytes_);
    file->check(sqlite3_deserialize(file->getHandle(), "main",
                                    reinterpret_cast<unsigned char*>(file.bytes_->data()), size,
                                    size, SQLITE_DESERIALIZE_READONLY));
  });
  return opened.map([&] { return std::move(file); });
}

// A journal or a log beside the file may be all that a killed writer left, or belong to a live one
// whose locks are on another machine. Only in a copy is it safe to settle.
Status SqliteFile::turn_to_copy() {
  std::error_code ignored;
  const std::string path = fs::weakly_canonical(path_, ignored);
  for (int tries = 0; tries < 50; ++tries) {
    const Result<ScratchFolder> folder = ScratchFolder::make();
    if (!folder) return Failure(in_file(path_, folder.error()));
    const std::string copy = folder->path() / "copy";
    const auto before = stamps_of(path);
    std::this_thread::sleep_for(std::chrono::milliseconds(20));  // longer than a stamp's tick
    if (stamps_of(path) != before) continue;
    if (const Status copied = copy_parts(path, copy); !copied)
      return Failure(in_file(path_, copied.error()));
    if (stamps_of(path) != before) continue;
    // The connection keeps the copy open once the folder is gone.
    return attempt([&] {
      connect(copy, SQLite::OPEN_READWRITE);
      sql_->exec("PRAGMA journal_mode = DELETE");
    });
  }
  return Failure(in_file(path_, {.message = "another program keeps changing it; try again later"}));
}

Status SqliteFile::attempt(const std::function<void()>& action) {
  try {
    action();
    return {};
  } catch (const SQLite::Exception& error) {
    if (claim_.get() < 0 && sql_ && sqlite3_db_readonly(sql_->getHandle(), "main") == 1 &&
        error.getExtendedErrorCode() == SQLITE_READONLY_ROLLBACK)
      return turn_to_copy().and_then([&] { return attempt(action); });
    return Failure(in_file(path_, {.message = describe(error)}));
  }
}

bool SqliteFile::is_new() const {
  return sql_->execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0;
}

void SqliteFile::create(int version, std::string_view tables) {
  sql_->exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}",
                         schema_.application_id, version, tables));
}

int SqliteFile::check_kind() const {
  if (sql_->execAndGet("PRAGMA application_id").getInt() != schema_.application_id)
    throw SQLite::Exception(fmt::format("it is an SQLite database, but not {}", schema_.kind));
  const int version = sql_->execAndGet("PRAGMA user_version").getInt();
  if (version > schema_.newest_version) {
    throw SQLite::Exception(fmt::format(
        "its schema has version {}, but this Ludex knows only up to {}; use a newer one", version,
        schema_.newest_version));
  }
  // A view in a table's place could compute for ever.
  const std::string present =
      fmt::format("SELECT count(*) FROM sqlite_schema WHERE type = 'table' AND name IN ('{}')",
                  fmt::join(schema_.tables, "', '"));
  if (sql_->execAndGet(present).getInt() != std::ssize(schema_.tables))
    throw SQLite::Exception("the file is damaged: a table is missing");
  return version;
}

}  // namespace ludex
