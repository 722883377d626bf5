// ludex explore and ludex puzzles, which study the same archives.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/study/archives.h"
#include "cli/study/commands.h"
#include "games/othello/study/puzzles.h"
#include "games/othello/study/repertoire.h"
#include "text/phrases.h"

namespace ludex::cli {
namespace {

void with_archive(
    const ArchiveOptions& options, Console& console,
    const std::function<void(const othello::Archive&, const othello::ArchiveFilter&)>& study) {
  const std::optional<LoadedArchive> loaded = load_archive(options.input, console);
  if (!loaded) return;
  const auto& [archive, players] = *loaded;
  if (archive.games().empty() && !players.empty())
    return console.refuse("no game of " + quote(players.front()) + " is selected");
  const Result<othello::ArchiveFilter> filter =
      archive.filter({players.empty() ? "" : players.front(), options.input.selection.colour});
  if (!filter) return console.refuse(filter.error().message);
  study(archive, *filter);
}

}  // namespace

void run_explore(const ExploreOptions& options, Console& console) {
  const Result<othello::StudyLine> line = othello::StudyLine::parse(options.moves);
  if (!line) return console.refuse("--moves: " + line.error().message);
  with_archive(options, console,
               [&](const othello::Archive& archive, const othello::ArchiveFilter& filter) {
                 const othello::Exploration found(archive, *line, filter, 0, options.listed);
                 Json json;
                 if (options.json) write_json(found, json);
                 if (!options.json) console.out() += to_text(found);
                 if (filter.player) {
                   console.flush();
                   othello::Engine engine;
                   const std::vector<othello::Repertoire> repertoires =
                       find_repertoires(archive, *line, filter, engine);
                   json["player"] = archive.name(*filter.player);
                   json["repertoire"] = to_json(repertoires);
                   if (!options.json)
                     console.out() += to_text(archive.name(*filter.player), repertoires);
                 }
                 if (options.json) console.out() += to_text(json) + '\n';
               });
}

void run_puzzles(const PuzzlesOptions& options, Console& console) {
  with_archive(
      options, console, [&](const othello::Archive& archive, const othello::ArchiveFilter& filter) {
        const auto progress = [&](std::size_t found) {
          if (console.wants_progress())
            console.progress(fmt::format("{} of {} puzzles", found, options.count));
        };
        othello::Engine engine({.threads = options.threads});
        const std::vector<othello::Puzzle> puzzles = find_puzzles(
            archive, {options.empties, options.count, options.seed, filter}, engine, progress);
        if (!options.json) console.out() += to_text(archive, puzzles);
        for (const othello::Puzzle& puzzle : puzzles) {
          if (options.json) console.out() += to_text(to_json(archive, puzzle)) + '\n';
        }
        if (puzzles.size() < options.count)
          console.report({Severity::note, fmt::format("these games hold {} of that kind",
                                                      counted(puzzles.size(), "puzzle"))});
      });
}

}  // namespace ludex::cli
