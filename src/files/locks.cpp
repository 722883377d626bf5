#include "files/locks.h"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <filesystem>

namespace ludex {
namespace {

Failure no_locks() {
  Failure failure = system_failure("lock it");
  failure.value().message += "; its folder has no file locks, so use one on a local disk";
  return failure;
}

}  // namespace

Result<bool> claim(const Descriptor& file, Claim how) {
  // SQLite locks other bytes, and only for a transaction.
  struct flock lock {
    .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_len = 1
  };
  if (how == Claim::shared) lock.l_type = F_RDLCK;
  if (fcntl(file.get(), F_OFD_SETLK, &lock) == 0) return true;
  return errno == EAGAIN || errno == EACCES ? Result<bool>(false) : no_locks();
}

Result<bool> is_claimed(const std::string& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (file.get() < 0) return false;
  struct flock lock {
    .l_type = F_WRLCK, .l_whence = SEEK_SET
  };
  if (fcntl(file.get(), F_OFD_GETLK, &lock) != 0) return no_locks();
  return lock.l_type != F_UNLCK;
}

Descriptor hold_folder_of(const std::string& path) {
  std::error_code ignored;
  const std::filesystem::path folder =
      std::filesystem::weakly_canonical(std::filesystem::absolute(path), ignored).parent_path();
  Descriptor held(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  while (flock(held.get(), LOCK_EX) != 0 && errno == EINTR) {
  }
  return held;
}

}  // namespace ludex
