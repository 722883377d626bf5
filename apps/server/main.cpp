// ludex-serve PORT [OPTION FILE]... [archive PATH]... It is what `ludex serve` runs, once it has
// checked the flags.
#include <fmt/core.h>
#include <malloc.h>

#include "cli/program.h"
#include "cli/study/archives.h"
#include "server/http/http.h"
#include "text/fields.h"

namespace ludex::cli {
namespace {

void run(std::span<char*> arguments, Console& console) {
  const std::optional<int> port =
      arguments.size() % 2 == 0 ? parse_number(arguments[1]) : std::nullopt;
  if (!port) return console.refuse("run this as 'ludex serve'");
  OptionValues values;
  InputOptions archives{.game = {game_types()}};
  for (std::size_t at = 2; at < arguments.size(); at += 2) {
    if (arguments[at] == std::string_view("archive"))
      archives.files.emplace_back(arguments[at + 1]);
    else
      values.emplace(arguments[at], OptionValue{arguments[at + 1], "", true});
  }
  const std::optional<GameOptions> options = read_game_options(values, console);
  if (!options) return;
  std::optional<Referee> referee = make_referee(RefereeOptions{.game_options = *options}, console);
  if (!referee) return;
  std::optional<othello::Archive> archive =
      archives.files.empty() ? othello::Archive() : load_archive(archives, console);
  if (!archive) return;
#ifdef M_MMAP_THRESHOLD
  // Otherwise each worker would keep the memory of the largest request that it has served.
  mallopt(M_MMAP_THRESHOLD, 1 << 17);
#endif
  server::Api api(std::move(*referee), *options, std::move(*archive));
  const Status served = server::serve(api, *port, [&](int bound) {
    console.out() += fmt::format("http://127.0.0.1:{}/\n", bound);
    console.say("Open that address in a browser. Ctrl-C stops the server.\n");
  });
  if (!served) console.report(served.error());
}

}  // namespace
}  // namespace ludex::cli

int main(int argc, char** argv) { return ludex::cli::run_program(argc, argv, ludex::cli::run); }
