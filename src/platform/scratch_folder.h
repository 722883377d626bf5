#pragma once

#include <cstdlib>
#include <filesystem>

#include "platform/files.h"

namespace ludex {

/// A folder of our own under $TMPDIR, which goes with this object.
class ScratchFolder {
 public:
  static Result<ScratchFolder> make() {
    std::error_code ignored;
    std::string name =
        absolute(std::filesystem::temp_directory_path(ignored), ignored) / "ludex-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) return system_failure("make a folder in $TMPDIR or /tmp");
    return ScratchFolder(name);
  }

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

}  // namespace ludex
