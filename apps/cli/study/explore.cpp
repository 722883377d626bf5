// ludex explore and ludex puzzles, which study the same archives.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/flags.h"
#include "cli/study/archives.h"
#include "games/othello/study/puzzles.h"
#include "games/othello/study/scouting.h"
#include "text/phrases.h"

namespace ludex::cli {
namespace {

struct ArchiveOptions {
  InputOptions input;
  bool json = false;
};

struct ExploreOptions : ArchiveOptions {
  std::string moves;
  std::size_t listed = 10;
  bool prepares = false;
};

struct PuzzlesOptions : ArchiveOptions {
  int empties = 12;
  std::size_t count = 10;
  std::uint64_t seed = 1;
  std::size_t threads = available_cores();
};

void run_explore(const ExploreOptions& options, Console& console) {
  const Result<othello::StudyLine> line = othello::StudyLine::parse(options.moves);
  if (!line) return console.refuse("--moves: " + line.error().message);
  with_archive(options.input, console,
               [&](const othello::Archive& archive, const othello::ArchiveFilter& filter) {
                 const othello::Exploration found(archive, *line, filter, 0, options.listed);
                 Json json;
                 if (options.json) write_json(found, json);
                 if (!options.json) console.out() += to_text(found);
                 if (filter.player) {
                   console.flush();
                   if (console.wants_progress()) console.progress("weighing the player's moves");
                   othello::Engine engine;
                   const std::vector<othello::Scouting> repertoires =
                       options.prepares ? prepare(archive, *line, filter, engine)
                                        : scout(archive, *line, filter, engine);
                   json["player"] = archive.name(*filter.player);
                   json["repertoire"] = to_json(repertoires);
                   if (!options.json)
                     console.out() +=
                         to_text(archive.name(*filter.player), repertoires, options.prepares);
                 }
                 if (options.json) console.out() += to_text(json) + '\n';
               });
}

void run_puzzles(const PuzzlesOptions& options, Console& console) {
  with_archive(options.input, console,
               [&](const othello::Archive& archive, const othello::ArchiveFilter& filter) {
                 const auto progress = [&](std::size_t found) {
                   if (console.wants_progress())
                     console.progress(fmt::format("{} of {} puzzles", found, options.count));
                 };
                 othello::Engine engine({.threads = options.threads});
                 const std::vector<othello::Puzzle> puzzles =
                     find_puzzles(archive, {options.empties, options.count, options.seed, filter},
                                  engine, progress);
                 if (!options.json) console.out() += to_text(archive, puzzles);
                 for (const othello::Puzzle& puzzle : puzzles) {
                   if (options.json) console.out() += to_text(to_json(archive, puzzle)) + '\n';
                 }
                 if (puzzles.size() < options.count)
                   console.report({Severity::note, fmt::format("these games hold {} of that kind",
                                                               counted(puzzles.size(), "puzzle"))});
               });
}

void add_archive_options(Flags& command, ArchiveOptions& options, const char* player_help) {
  command.files(options.input);
  command.selection(options.input);
  command.find("--player").describe(player_help);
  command.flag("--json", options.json, "Print JSON");
}

}  // namespace

void add_othello_study(Flags& program) {
  auto [explore, exploring] = program.add(
      "explore", "Show what was played in an Othello position, and with what results", run_explore);
  explore.text("--moves", exploring.moves, "TRANSCRIPT",
               "The moves that lead to it, as in f5d6c3, or a board");
  add_archive_options(explore, exploring,
                      "Only this player's games, with their usual lines and mistakes");
  explore
      .flag("--prepare", exploring.prepares,
            "Only mistakes that were repeated and can be reached soundly, with their refutations")
      .needs("--player");
  explore.number("--list", exploring.listed, "Games to list, the latest first", 0, 10'000'000);

  auto [puzzles, drilling] = program.add(
      "puzzles", "Find Othello endgames in which few moves keep the result", run_puzzles);
  add_archive_options(puzzles, drilling, "Only those in which this player gave the result away");
  puzzles.number("--empties", drilling.empties, "Empty squares; with --player, the most", 4, 24);
  puzzles.number("--count", drilling.count, "Puzzles to find", 1, 1'000'000);
  puzzles.number("--seed", drilling.seed, "Seed of the order of the games", 0);
  puzzles.threads(drilling.threads);
}

}  // namespace ludex::cli
