#include <cerrno>
#include <filesystem>

#include "cli/flags.h"
#include "platform/process/command.h"

namespace ludex::cli {
namespace {

struct ServeOptions {
  OptionValues option_values;
  std::vector<std::string> archives;
  int port = 8064;
  std::string listen = "127.0.0.1";
  std::string url;
  std::string data;
};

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

}  // namespace

void add_serve(Flags& program) {
  auto [command, options] = program.add("serve", "Play and review games in a browser", run_serve);
  command.text("ARCHIVE", options.archives, "",
               "Othello records, or folders of them, to explore and drill");
  command.number("--port", options.port, "The port on this machine; 0 for any free one", 0, 65535);
  command.text("--listen", options.listen, "ADDRESS",
               "An address of this machine that others can reach; 0.0.0.0 for all");
  command.text("--url", options.url, "URL",
               "The address at which a reverse proxy offers the server");
  command.text("--data", options.data, "FILE",
               "Where games are kept (default: ~/.local/share/ludex/games.db)");
  command.game_options(options.option_values);
}

}  // namespace ludex::cli
