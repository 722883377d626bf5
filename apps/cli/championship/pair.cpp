#include <fmt/format.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "cli/championship/director.h"
#include "platform/files.h"
#include "text/grid.h"
#include "text/unicode.h"
#include "tools/championship/checks.h"
#include "tools/championship/draw.h"
#include "tools/championship/sheet.h"

namespace ludex::cli {
namespace {

struct PairOptions {
  GameChoice game;
  std::string results;
  SheetOptions sheet;
  bool json = false;
  bool csv = false;
};

using championship::Draw;

std::string draw_text(const Draw& draw) {
  const bool is_play_off = !draw.stages.empty();
  std::vector<GridRow> rows{{is_play_off ? "Game" : "Board", "Player 1", "Player 2"}};
  for (const auto& [first, second] : draw.pairs) {
    rows.push_back({is_play_off ? draw.round_of(rows.size() - 1) : std::to_string(rows.size()),
                    printable(first), printable(second)});
  }
  if (draw.bye) rows.push_back({"", printable(*draw.bye), "BYE"});
  for (const std::string& name : draw.resting) rows.push_back({"", printable(name), "(rests)"});
  std::string text = is_play_off ? "Play-offs\n" : fmt::format("Round {}\n", draw.round);
  append_grid(text, rows, "rll");
  return text;
}

/// Rows that can be added to the end of the sheet, whose bytes are given.
Result<std::string> draw_csv(const Draw& draw, const championship::Sheet& sheet,
                             std::string_view bytes) {
  if (bytes.find('\0') != std::string_view::npos || sheet.is_imported ||
      (!sheet.layout && sheet.rows.size() + sheet.absences.size() > 0))
    return fail("--csv can add rows only to a sheet with headings, saved as UTF-8");
  return (bytes.empty() || bytes.ends_with('\n') ? "" : "\n") + rows_of(draw, sheet);
}

Json draw_json(const Draw& draw) {
  Json json{
      {"round", draw.round}, {"pairs", draw.pairs}, {"bye", draw.bye ? Json(*draw.bye) : Json()}};
  if (!draw.resting.empty()) json["resting"] = draw.resting;
  if (draw.stages.empty()) return json;
  json["round"] = draw.round_of(0);
  for (std::size_t pair = 0; pair < draw.pairs.size(); ++pair)
    json["stages"].push_back(draw.round_of(pair));
  return json;
}

/// False after an error, which it reports.
bool read_results(const std::string& path, std::string& bytes, Director& director,
                  Console& console) {
  if (std::error_code error; !std::filesystem::exists(path, error) && !error) {
    console.report(in_file(path, {Severity::note, "there is no such file, so this is round 1"}));
  } else if (Result<std::string> read = read_file(path, 256)) {
    bytes = std::move(*read);
  } else {
    return console.report(read.error()), false;
  }
  LineReader lines(memory_source(bytes), [](const Diagnostic& /*comment*/) {});
  if (championship::opens_sheet(lines) || lines.peek() == nullptr) {
    director.read_sheet(lines, path);
    return rows_left_out(director.sheet()) == 0 && !is_unsound(director.sheet());
  }
  console.report(in_file(path, {.message = "expected the columns round, player1, player2, score1 "
                                           "and score2, or lines like 'Ada 40-24 Boris'"}));
  return false;
}

void run_pair(const PairOptions& options, Console& console) {
  Director director(options.sheet, options.game, console);
  std::string bytes;
  if (!director.read_entrants() || !read_results(options.results, bytes, director, console)) return;
  if (director.sheet().entrants.empty())
    return console.report(
        {.message = "--players is required, unless the sheet has lines like '# @player Ada'"});
  const Result<Draw> draw = draw_round(director.sheet());
  if (!draw) return console.report(in_file(options.results, draw.error()));
  if (!draw->warning.empty())
    console.report(in_file(options.results, {Severity::warning, draw->warning}));
  const Result<std::string> text = options.json  ? to_text(draw_json(*draw)) + '\n'
                                   : options.csv ? draw_csv(*draw, director.sheet(), bytes)
                                                 : draw_text(*draw);
  if (!text) return console.report(in_file(options.results, text.error()));
  console.out() += *text;
}

}  // namespace

void add_pair(Flags& program) {
  auto [command, options] = program.add("pair", "Draw the next round of a championship", run_pair);
  options.game.games = command.games();
  command
      .text("RESULTS", options.results, "",
            "The sheet so far: round, player1, player2, score1, score2")
      .required();
  add_sheet_options(command, options.sheet);
  add_setting(command, options.sheet, "system", "NAME",
              "swiss (default), round-robin or double-round-robin");
  add_setting(command, options.sheet, "play-offs", "N",
              "How many go on after the rounds: 0 (default), 2 or 4");
  command.choice("--game", options.game.name, "NAME", command.game_names(),
                 "The game, if the scores do not show it");
  add_setting(command, options.sheet, "seed", "N",
              "Decides among equally good rounds (default: 1)");
  command.flag("--json", options.json, "Print one JSON object");
  command.flag("--csv", options.csv, "Print rows to add to the sheet").excludes({"--json"});
}

}  // namespace ludex::cli
