#include "cli/study/archives.h"

#include <fmt/core.h>

#include "text/phrases.h"

namespace ludex::cli {
namespace {

class Archivist final : public InputListener {
 public:
  using InputListener::InputListener;

  othello::Archive archive;
  std::map<std::string, std::size_t> left_out;  ///< By the reason.
  std::size_t with_unread_variations = 0;

 private:
  void on_ruling(const Origin& origin, const Ruling& ruling) override {
    if (const Status added = archive.add(ruling, file(), origin.number); !added)
      ++left_out[added.error().message];
    if (std::ranges::count(ruling.header().unkept, "variations") > 0) ++with_unread_variations;
  }
};

}  // namespace

std::optional<LoadedArchive> load_archive(const InputOptions& options, Console& console,
                                          const std::string& advice) {
  Archivist archivist(console);
  if (!archivist.read(options, {})) return std::nullopt;
  for (const auto& [reason, games] : archivist.left_out)
    console.report(
        {Severity::warning, fmt::format("left out {}: {}", counted(games, "game"), reason)});
  if (archivist.with_unread_variations > 0) {
    console.report(
        {Severity::note, fmt::format("only SGF's variations count, so not those of {} in PGN",
                                     counted(archivist.with_unread_variations, "game"))});
  }
  if (!archivist.archive.games().empty() || archivist.has_left_out_games())
    return LoadedArchive{std::move(archivist.archive), archivist.selected_players()};
  console.report({.message = "there is no game of Othello to study" + advice});
  return std::nullopt;
}

void with_archive(
    const InputOptions& options, Console& console,
    const std::function<void(const othello::Archive&, const othello::ArchiveFilter&)>& study,
    const std::string& advice) {
  const std::optional<LoadedArchive> loaded = load_archive(options, console, advice);
  if (!loaded) return;
  const auto& [archive, players] = *loaded;
  if (archive.games().empty() && !players.empty())
    return console.refuse("no game of " + quote(players.front()) + " is selected");
  const Result<othello::ArchiveFilter> filter =
      archive.filter({players.empty() ? "" : players.front(), options.selection.colour});
  if (!filter) return console.refuse(filter.error().message);
  study(archive, *filter);
}

}  // namespace ludex::cli
