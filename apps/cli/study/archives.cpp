#include "cli/study/archives.h"

#include <fmt/core.h>

#include <filesystem>
#include <set>

#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::cli {
namespace {

/// A folder may hold other things too, such as WTHOR's tables of names.
constexpr std::array record_extensions{".wtb", ".pgn", ".ggf", ".sgf", ".jsonl",
                                       ".db",  ".csv", ".tsv", ".txt"};

std::vector<std::string> files_at(const std::string& path) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  if (!fs::is_directory(path, ignored)) return {path};
  std::set<std::string> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(
           path, fs::directory_options::skip_permission_denied, ignored)) {
    if (entry.is_regular_file(ignored) && !entry.path().filename().string().starts_with('.') &&
        std::ranges::count(record_extensions, fold(entry.path().extension().string())) > 0)
      files.insert(entry.path());
  }
  return {files.begin(), files.end()};
}

class Archivist final : public InputListener {
 public:
  using InputListener::InputListener;

  othello::Archive archive;
  std::map<std::string, std::size_t> left_out;  ///< By the reason.

 private:
  void on_ruling(const Origin& origin, const Ruling& ruling) override {
    if (const Status added = archive.add(ruling, file(), origin.number); !added)
      ++left_out[added.error().message];
  }
};

}  // namespace

std::optional<othello::Archive> load_archive(InputOptions options, Console& console) {
  for (const std::string& path : std::exchange(options.files, {})) {
    const std::vector<std::string> files = files_at(path);
    if (files.empty())
      return console.report(in_file(path, {.message = "the folder has no file of games"})),
             std::nullopt;
    options.files.insert(options.files.end(), files.begin(), files.end());
  }
  Archivist archivist(console);
  if (!archivist.read(options, {})) return std::nullopt;
  for (const auto& [reason, games] : archivist.left_out)
    console.report(
        {Severity::warning, fmt::format("left out {}: {}", counted(games, "game"), reason)});
  if (!archivist.archive.games().empty()) return std::move(archivist.archive);
  console.report({.message = "there is no game of Othello to study"});
  return std::nullopt;
}

}  // namespace ludex::cli
