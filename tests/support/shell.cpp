#include "support/shell.h"

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace ludex::test {

namespace fs = std::filesystem;

Shell::Shell() : folder_(fs::temp_directory_path() / "ludex-test-XXXXXX") {
  if (mkdtemp(folder_.data()) == nullptr) throw std::runtime_error("cannot make " + folder_);
  fs::create_directory_symlink(source_path("examples"), folder_ + "/examples");
}

Shell::~Shell() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

void Shell::write(std::string_view name, std::string_view bytes) const {
  std::ofstream(fs::path(folder_) / name, std::ios::binary) << bytes;
}

std::string Shell::read(std::string_view name) const {
  return file_content(fs::path(folder_) / name);
}

Finished Shell::run(std::string_view script, std::string_view input) const {
  write(".script", script);
  write(".in", input);
  const std::string command = "cd '" + folder_ +
                              "' && XDG_CACHE_HOME=\"$PWD/.cache\" PATH='" LUDEX_BINARY_DIR
                              "':$PATH bash .script <.in >.out 2>.err";
  const int status = std::system(command.c_str());
  return {WEXITSTATUS(status), read(".out"), read(".err")};
}

std::string source_path(std::string_view relative) { return fs::path(LUDEX_SOURCE_DIR) / relative; }

std::string file_content(const std::string& path) {
  std::ostringstream content;
  content << std::ifstream(path, std::ios::binary).rdbuf();
  return content.str();
}

}  // namespace ludex::test
