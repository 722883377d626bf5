#include "platform/new_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <set>

#include "platform/locks.h"
#include "text/unicode.h"

#ifdef __EMSCRIPTEN__
// Its C library declares this, but lacks it.
extern "C" int syncfs(int descriptor) { return fsync(descriptor); }
#endif

namespace ludex {
namespace {

namespace fs = std::filesystem;

/// Also through a link to a file that is still to come.
fs::path link_target(fs::path path) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int link = 0; link < most_links && fs::is_symlink(path, ignored); ++link)
    path = path.parent_path() / fs::read_symlink(path, ignored);
  return fs::absolute(path, ignored);
}

/// SQLite keeps a part of a file in others beside it.
bool is_in_use(const std::string& path) {
  return std::ranges::any_of(
      std::array<std::string_view, 4>{"", "-wal", "-shm", "-journal"},
      [&](std::string_view suffix) {
        return path.ends_with(suffix) &&
               is_claimed(path.substr(0, path.size() - suffix.size())).value_or(false);
      });
}

}  // namespace

FileKind kind_by_head(std::string name, std::function<bool(std::string_view head)> is_such) {
  return {std::move(name), [is_such = std::move(is_such)](const std::string& path) {
            return open_file(path)
                .and_then([](const Source& bytes) { return read_up_to(bytes, 1 << 16); })
                .map(is_such)
                .value_or(false);
          }};
}

FileKind web_page() {
  return kind_by_head("a web page", [](std::string_view head) {
    const std::string start = fold(head.substr(0, 14));
    return start.starts_with("<!doctype html") || start.starts_with("<html");
  });
}

Result<NewFile> NewFile::create(Destination destination) {
  NewFile file(std::move(destination));
  const char* path = file.destination_.path.c_str();
  struct stat old {};
  const bool exists = stat(path, &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    file.file_ = Descriptor(open(path, O_WRONLY | O_CLOEXEC));
    if (file.file_.get() < 0) return file.failure();
    return file;
  }
  if (exists ? access(path, W_OK) != 0 : errno != ENOENT) return file.failure();
  file.target_ = link_target(path);
  if (const Status allowed = file.check_rule(); !allowed) return Failure(allowed.error());

  // A file with no name leaves nothing behind, however the program ends. NFS has none.
  const auto open_as = [&](const char* name, int how) {
    file.file_ = Descriptor(open(name, how | O_WRONLY | O_CLOEXEC, 0666));
    return file.file_.get() >= 0;
  };
  if (!open_as(file.target_.parent_path().c_str(), O_TMPFILE)) {
    const Status named =
        file.name_temporary([&](const char* name) { return open_as(name, O_CREAT | O_EXCL); });
    if (!named) return Failure(named.error());
  }
  if (exists) fchmod(file.file_.get(), old.st_mode & 0777);
  return file;
}

NewFile::NewFile(NewFile&& other) noexcept
    : destination_(std::move(other.destination_)),
      target_(std::move(other.target_)),
      temporary_(std::exchange(other.temporary_, {})),
      file_(std::move(other.file_)) {}

NewFile::~NewFile() {
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

Failure NewFile::failure() const {
  return Failure(in_file(destination_.path, system_failure("write").value()));
}

bool NewFile::replaces() const {
  std::error_code ignored;
  return fs::is_regular_file(target_, ignored) && !fs::is_empty(target_, ignored);
}

Status NewFile::check_rule() const {
  const auto refuse = [&](const std::string& cause) {
    return Failure(in_file(destination_.path, {.message = "not replaced, since " + cause}));
  };
  if (is_in_use(target_)) return refuse("a match, a server or another program is using it");
  if (destination_.force || !replaces()) return {};
  const auto is_target = [&](const std::string& input) {
    std::error_code ignored;
    return fs::equivalent(target_, input == "-" ? "/dev/stdin" : input, ignored);
  };
  const std::string advice = "; name another file, or add --force";
  if (std::ranges::any_of(destination_.inputs, is_target)) return refuse("it is an input" + advice);
  if (const FileKind& kind = destination_.kind; !kind.includes || !kind.includes(target_))
    return refuse("it is not " + kind.name + advice);
  return {};
}

Status NewFile::name_temporary(const std::function<bool(const char* name)>& make) {
  for (int attempt = 0;; ++attempt) {
    std::string name = target_.parent_path() / fmt::format(".ludex-{}-{}", getpid(), attempt);
    if (make(name.c_str())) return temporary_ = std::move(name), Status();
    if (errno != EEXIST) return failure();
  }
}

Status NewFile::write(std::string_view bytes) {
  return write_all(file_.get(), bytes).map_error([&](const Diagnostic& error) {
    return in_file(destination_.path, error);
  });
}

Status NewFile::overwrite_start(std::string_view bytes) {
  if (!bytes.empty() && lseek(file_.get(), 0, SEEK_SET) != 0) return failure();
  return write(bytes);
}

Status NewFile::take_name() {
  if (temporary_.empty()) {
    Status linked = name_temporary([&](const char* name) {
      return linkat(AT_FDCWD, alias().c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
    });
    if (!linked) return linked;
  }
  if (!file_.close() || std::rename(temporary_.c_str(), target_.c_str()) != 0) return failure();
  temporary_.clear();
  return {};
}

Status NewFile::commit_all(std::span<NewFile> files) {
  constexpr std::size_t most_synced_alone = 8;
  std::set<fs::path> folders;
  for (NewFile& file : files) {
    if (file.target_.empty()) continue;
    // For many files, one wait for the whole disk is a hundred times shorter than one for each.
    const bool is_synced =
        files.size() <= most_synced_alone
            ? fsync(file.file_.get()) == 0
            : folders.contains(file.target_.parent_path()) || syncfs(file.file_.get()) == 0;
    if (!is_synced) return file.failure();
    // Something else may have taken the name since the file was begun.
    if (Status allowed = file.check_rule(); !allowed) return allowed;
    folders.insert(file.target_.parent_path());
  }
  for (NewFile& file : files) {
    if (Status named = file.target_.empty() ? Status() : file.take_name(); !named) return named;
  }
  // Not every file system can sync a folder, and either name is of a whole file.
  for (const fs::path& folder : folders)
    fsync(Descriptor(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)).get());
  return {};
}

Status check_writable(const Destination& destination) {
  // Opening a pipe would end its reader.
  std::error_code ignored;
  if (fs::is_fifo(destination.path, ignored)) return {};
  return NewFile::create(destination).map([](const NewFile& /*file*/) {});
}

Result<Descriptor> write_in_place(const Destination& destination) {
  return check_writable(destination).and_then([&]() -> Result<Descriptor> {
    Descriptor file(open(destination.path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (file.get() < 0) return system_failure("write");
    return file;
  });
}

Status write_file(const Destination& destination, std::string_view bytes) {
  return NewFile::create(destination).and_then([&](NewFile file) {
    return file.write(bytes).and_then([&] { return file.commit(); });
  });
}

}  // namespace ludex
