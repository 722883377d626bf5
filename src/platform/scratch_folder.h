#pragma once

#include <cstdio>
#include <filesystem>

#include "platform/files.h"

namespace ludex {

/// A folder of our own under $TMPDIR, which goes with this object.
class ScratchFolder {
 public:
  static Result<ScratchFolder> make();

  ScratchFolder(ScratchFolder&& other) noexcept : path_(std::exchange(other.path_, {})) {}
  ~ScratchFolder() {
    std::error_code ignored;
    if (!path_.empty()) std::filesystem::remove_all(path_, ignored);
  }

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  explicit ScratchFolder(std::filesystem::path path) : path_(std::move(path)) {}

  std::filesystem::path path_;
};

/// A file under $TMPDIR that has no name, open for writing and reading. Null, with errno set, if
/// there can be none.
std::FILE* open_scratch_file();

}  // namespace ludex
