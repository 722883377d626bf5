// ludex-serve [NAME VALUE]... It is what `ludex serve` runs, once it has checked the flags.
#include <fmt/core.h>

#include <filesystem>

#include "cli/program.h"
#include "cli/study/archives.h"
#include "platform/system.h"
#include "server/http/http.h"
#include "text/fields.h"
#include "text/unicode.h"

namespace ludex::cli {
namespace {

struct Wishes {
  std::map<std::string, std::string> flags{{"port", ""}, {"listen", ""}, {"url", ""}, {"data", ""}};
  InputOptions archives{.game = {game_types()}};
  OptionValues values;
};

Wishes wishes_in(std::span<char*> arguments) {
  Wishes wishes;
  for (std::size_t at = 1; at + 1 < arguments.size(); at += 2) {
    const std::string name = arguments[at];
    if (wishes.flags.contains(name))
      wishes.flags[name] = arguments[at + 1];
    else if (name == "archive")
      wishes.archives.files.emplace_back(arguments[at + 1]);
    else
      wishes.values.emplace(name, OptionValue{arguments[at + 1], "", true});
  }
  return wishes;
}

std::string usual_data_file() {
  const std::filesystem::path folder = user_folder("XDG_DATA_HOME", ".local/share");
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  return folder / "games.db";
}

/// Reports the failure, if there is one.
std::unique_ptr<GameFile> open_games(const std::string& given, Console& console) {
  const std::string path = given.empty() ? usual_data_file() : given;
  Result<std::unique_ptr<GameFile>> file = GameFile::to_serve(path);
  if (!file) {
    if (given.empty()) file.error().message += "; --data names another file for the games";
    return console.report(file.error()), nullptr;
  }
  console.say(fmt::format("Games are kept in {}.\n", printable(path)));
  return std::move(*file);
}

/// Gives the address by which others can reach the server, if they can.
std::string announce(const server::Address& address, const std::string& url, Console& console) {
  const auto link = [&](const std::string& host) {
    return fmt::format("http://{}:{}", host, address.port);
  };
  const std::string outward = address.is_any() ? server::outward_address() : address.text;
  std::string shared =
      url.empty() && !address.is_loopback() && !outward.empty() ? link(outward) : url;
  console.out() += link(address.is_any() ? "127.0.0.1" : address.text) + "/\n";
  console.say("Open that address in a browser. Ctrl-C stops the server.\n");
  if (!shared.empty()) console.say(fmt::format("Others can reach it as {}/\n", printable(shared)));
  return shared;
}

void run(std::span<char*> arguments, Console& console) {
  auto [flags, archives, values] = wishes_in(arguments);
  const std::optional<int> port = parse_number(flags["port"]);
  if (!port) return console.refuse("run this as 'ludex serve'");
  std::string url = fold(flags["url"]);
  if (url.ends_with('/')) url.pop_back();
  if (!url.empty() && !server::is_origin(url))
    return console.refuse("--url: expected one like https://games.example.org, with no path");
  const std::optional<GameOptions> options = read_game_options(values, console);
  if (!options) return;
  std::optional<Referee> referee = make_referee(RefereeOptions{.game_options = *options}, console);
  if (!referee) return;
  const Result<Descriptor> listener = server::listen_on(flags["listen"], *port);
  if (!listener) return console.report(listener.error());
  std::optional<LoadedArchive> archive =
      archives.files.empty() ? LoadedArchive() : load_archive(archives, console);
  if (!archive) return;
  std::unique_ptr<GameFile> file = open_games(flags["data"], console);
  if (!file) return;
  // Otherwise each thread would keep the memory of the largest request that it has served.
  return_large_blocks();
  const server::Address address = server::Address::of_our_end(listener->get());
  server::Api api({.referee = std::move(*referee),
                   .options = *options,
                   .archive = std::move(archive->archive),
                   .address = announce(address, url, console)},
                  std::move(file));
  console.report(server::serve(api, *listener, {address, url}).error());
}

}  // namespace
}  // namespace ludex::cli

int main(int argc, char** argv) { return ludex::cli::run_program(argc, argv, ludex::cli::run); }
