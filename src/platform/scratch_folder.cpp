#include "platform/scratch_folder.h"

#include <unistd.h>

#include <cstdlib>

namespace ludex {
namespace {

std::string scratch_pattern() {
  std::error_code ignored;
  return absolute(std::filesystem::temp_directory_path(ignored), ignored) / "ludex-XXXXXX";
}

}  // namespace

Result<ScratchFolder> ScratchFolder::make() {
  std::string name = scratch_pattern();
  if (mkdtemp(name.data()) == nullptr) return system_failure("make a folder in $TMPDIR or /tmp");
  return ScratchFolder(name);
}

std::FILE* open_scratch_file() {
  std::string name = scratch_pattern();
  std::FILE* const file = fdopen(mkstemp(name.data()), "w+");
  if (file != nullptr) unlink(name.c_str());
  return file;
}

}  // namespace ludex
