#include "platform/process/paths.h"

#include <glob.h>

namespace ludex {

bool holds(const std::filesystem::path& outer, const std::filesystem::path& inner) {
  return !outer.empty() && (inner / "").native().starts_with((outer / "").native());
}

std::filesystem::path real_path(const std::filesystem::path& path) {
  std::error_code ignored;
  return canonical(path, ignored);
}

Paths paths_like(const std::filesystem::path& folder, const std::string& pattern) {
  std::string whole;
  for (const char letter : (folder / "").string()) {
    if (letter != '/') whole += '\\';
    whole += letter;
  }
  glob_t found{};
  glob((whole + pattern).c_str(), 0, nullptr, &found);
  Paths paths(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  globfree(&found);
  return paths;
}

}  // namespace ludex
