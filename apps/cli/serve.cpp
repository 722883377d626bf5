#include <unistd.h>

#include <filesystem>

#include "cli/commands.h"
#include "platform/files.h"

namespace ludex::cli {

// The server is a program of its own, since loading its libraries would slow every other command.
void run_serve(const ServeOptions& options, Console& console) {
  const std::filesystem::path program =
      std::filesystem::read_symlink("/proc/self/exe").replace_filename("ludex-serve");
  std::vector<std::string> words{program,     "port",         std::to_string(options.port),
                                 "listen",    options.listen, "url",
                                 options.url, "data",         options.data};
  for (const auto& [name, value] : options.option_values)
    words.insert(words.end(), {name, value.origin});
  for (const std::string& path : options.archives) words.insert(words.end(), {"archive", path});
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  execv(program.c_str(), arguments.data());
  console.report(errno == ENOENT
                     ? Diagnostic{.message = "this build has no ludex-serve, which needs Node.js; "
                                             "'scripts/run serve' builds it"}
                     : system_failure("run ludex-serve").value());
}

}  // namespace ludex::cli
