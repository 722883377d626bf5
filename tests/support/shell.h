#pragma once

#include <string>
#include <string_view>
#include <tuple>

namespace ludex::test {

struct Finished {
  int status = 0;
  std::string out;
  std::string err;
};

/// A scratch folder in which to run commands, with `ludex` on the path and `examples` linked in.
class Shell {
 public:
  Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell();

  void write(std::string_view name, std::string_view bytes) const;
  [[nodiscard]] std::string read(std::string_view name) const;
  [[nodiscard]] Finished run(std::string_view script, std::string_view input = "") const;
  /// Runs a script for the files that it leaves.
  void prepare(std::string_view script, std::string_view input = "") const {
    std::ignore = run(script, input);
  }

 private:
  std::string folder_;
};

std::string source_path(std::string_view relative);
std::string file_content(const std::string& path);

}  // namespace ludex::test
