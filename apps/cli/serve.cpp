#include <cerrno>
#include <filesystem>

#include "cli/commands.h"
#include "platform/process/command.h"

namespace ludex::cli {

// The server is a program of its own, since loading its libraries would add a millisecond to every
// other command.
void run_serve(const ServeOptions& options, Console& console) {
  const std::filesystem::path program =
      std::filesystem::read_symlink(running_program).replace_filename("ludex-serve");
  std::vector<std::string> words{program,     "port",         std::to_string(options.port),
                                 "listen",    options.listen, "url",
                                 options.url, "data",         options.data};
  for (const auto& [name, value] : options.option_values)
    words.insert(words.end(), {name, value.origin});
  for (const std::string& path : options.archives) words.insert(words.end(), {"archive", path});
  replace_process(words);
  console.report(errno == ENOENT
                     ? Diagnostic{.message = "this build has no ludex-serve, which needs Node.js; "
                                             "'scripts/run serve' builds it"}
                     : system_failure("run ludex-serve").value());
}

}  // namespace ludex::cli
