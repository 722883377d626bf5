#include "platform/locks.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/vfs.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>

#include "platform/host.h"

namespace ludex {
namespace {

/// SQLite locks other bytes, far into the file.
enum Byte { claimed_byte, turn_byte };

bool lock_byte(const Descriptor& file, Byte byte, short type, int command = F_OFD_SETLK) {
  struct flock lock {
    .l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1
  };
  return fcntl(file.get(), command, &lock) == 0;
}

Failure no_locks() {
  Failure failure = system_failure("lock it");
  failure.value().message += "; its folder has no file locks, so use one on a local disk";
  return failure;
}

}  // namespace

Result<Descriptor> open_to_claim(const std::string& path, Readers readers) {
  const int mode = readers == Readers::owner ? 0600 : 0666;
  Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, mode));
  if (file.get() < 0) return Failure(in_file(path, system_failure("open").value()));
  return file;
}

Result<bool> claim(const Descriptor& file, Claim how) {
  if (lock_byte(file, claimed_byte, how == Claim::shared ? F_RDLCK : F_WRLCK)) return true;
  return errno == EAGAIN || errno == EACCES ? Result<bool>(false) : no_locks();
}

Turn::Turn(const Descriptor& file) : file_(file) {
  while (!lock_byte(file_, turn_byte, F_WRLCK, F_OFD_SETLKW) && errno == EINTR) {
  }
}

Turn::~Turn() { lock_byte(file_, turn_byte, F_UNLCK); }

bool is_on_network(const Descriptor& file) {
  // NFS, CIFS, SMB2, Ceph and Lustre, as statfs(2) numbers them.
  constexpr std::array<std::uint32_t, 5> kinds{0x6969, 0xff534d42, 0xfe534d42, 0x00c36400,
                                               0x0bd00bd0};
  struct statfs system {};
  return fstatfs(file.get(), &system) == 0 &&
         std::ranges::count(kinds, static_cast<std::uint32_t>(system.f_type)) > 0;
}

Result<bool> is_claimed(const std::string& path) {
  if (!has_file_locks) return false;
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
