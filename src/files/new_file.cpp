#include "files/new_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>

#include "files/locks.h"

namespace ludex {

Result<NewFile> NewFile::create(const std::string& path) {
  NewFile file;
  file.path_ = file.target_ = path;
  struct stat old {};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    file.file_ = Descriptor(open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (file.file_.get() < 0) return file.failure();
    return file;
  }
  if (exists) {
    if (access(path.c_str(), W_OK) != 0) return file.failure();
    file.target_ = std::filesystem::canonical(path);
    if (const Status unused = file.check_unused(); !unused) return Failure(unused.error());
  }
  for (int attempt = 0; file.temporary_.empty(); ++attempt) {
    const std::string name = fmt::format("{}.{}.part", file.target_, attempt);
    file.file_ = Descriptor(open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (file.file_.get() >= 0) {
      file.temporary_ = name;
    } else if (errno != EEXIST) {
      return file.failure();
    }
  }
  if (exists) fchmod(file.file_.get(), old.st_mode & 0777);
  return file;
}

NewFile::NewFile(NewFile&& other) noexcept
    : path_(std::move(other.path_)),
      target_(std::move(other.target_)),
      temporary_(std::exchange(other.temporary_, {})),
      file_(std::move(other.file_)) {}

NewFile::~NewFile() {
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

Failure NewFile::failure() const {
  return Failure(in_file(path_, system_failure("write").value()));
}

Status NewFile::check_unused() const {
  if (!is_claimed(target_).value_or(false)) return {};
  return Failure(in_file(path_, {.message = "not replaced, since a match is writing to it"}));
}

Status NewFile::write(std::string_view bytes) {
  return write_all(file_.get(), bytes).map_error([&](const Diagnostic& error) {
    return in_file(path_, error);
  });
}

Status NewFile::overwrite_start(std::string_view bytes) {
  if (!bytes.empty() && lseek(file_.get(), 0, SEEK_SET) != 0) return failure();
  return write(bytes);
}

Status NewFile::commit() {
  if (temporary_.empty()) return {};
  if (Status unused = check_unused(); !unused) return unused;
  // Only an older file stands to be lost in a power cut, so only then is the wait for the disk
  // worth it.
  const bool replaces = access(target_.c_str(), F_OK) == 0;
  if ((replaces && fsync(file_.get()) != 0) ||
      std::rename(temporary_.c_str(), target_.c_str()) != 0)
    return failure();
  temporary_.clear();
  return {};
}

Status write_file(const std::string& path, std::string_view bytes) {
  Result<NewFile> file = NewFile::create(path);
  if (!file) return Failure(file.error());
  return file->write(bytes).and_then([&] { return file->commit(); });
}

Status check_replaceable(const std::string& path, std::string_view kind,
                         const std::function<bool(const std::string& bytes)>& is_such) {
  std::error_code ignored;
  if (std::filesystem::is_regular_file(path, ignored) &&
      !std::filesystem::is_empty(path, ignored) && !is_such(read_file(path, 256).value_or("")))
    return Failure(in_file(
        path, {.message = "the file is not " + std::string(kind) + ", so it is left alone"}));
  return NewFile::create(path).map([](const NewFile& /*file*/) {});
}

Status check_page(const std::string& path) {
  return check_replaceable(path, "a page", [&](const std::string& bytes) {
    return path.ends_with(".html") || path.ends_with(".htm") ||
           bytes.starts_with("<!doctype html>");
  });
}

}  // namespace ludex
