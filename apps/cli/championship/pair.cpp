#include <fmt/format.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "cli/championship/director.h"
#include "platform/files.h"
#include "text/csv.h"
#include "text/grid.h"
#include "text/unicode.h"
#include "tools/championship/draw.h"

namespace ludex::cli {
namespace {

struct PairOptions {
  GameChoice game;
  std::string results;
  SheetOptions sheet;
  std::string system = "swiss";
  std::uint64_t seed = 1;
  bool json = false;
  bool csv = false;
};

using championship::Draw;

std::string draw_text(const Draw& draw) {
  std::vector<GridRow> rows{{"Board", "Player 1", "Player 2"}};
  for (const auto& [first, second] : draw.pairs)
    rows.push_back({std::to_string(rows.size()), printable(first), printable(second)});
  if (draw.bye) rows.push_back({"", printable(*draw.bye), "BYE"});
  for (const std::string& name : draw.resting) rows.push_back({"", printable(name), "(rests)"});
  std::string text = fmt::format("Round {}\n", draw.round);
  append_grid(text, rows, "rll");
  return text;
}

/// Rows that can be added to the end of the sheet, whose bytes are given.
Result<std::string> draw_csv(const Draw& draw, const championship::Sheet& sheet,
                             std::string_view bytes) {
  if (bytes.find('\0') != std::string_view::npos || (!sheet.layout && !sheet.rows.empty()))
    return fail("--csv can add rows only to a sheet with headings, saved as UTF-8");
  std::string text = bytes.empty() || bytes.ends_with('\n') ? "" : "\n";
  if (!sheet.layout) text += "round,player1,player2,score1,score2\n";
  const championship::Layout layout = sheet.layout.value_or(championship::Layout());
  const auto add = [&](const std::string& first, const std::string& second) {
    Cells cells(layout.width);
    cells[layout.places[championship::round_column]] = std::to_string(draw.round);
    cells[layout.places[championship::player1]] = csv_cell(first);
    cells[layout.places[championship::player2]] = csv_cell(second);
    text += fmt::format("{}\n", fmt::join(cells, std::string(1, layout.delimiter)));
  };
  for (const auto& [first, second] : draw.pairs) add(first, second);
  if (draw.bye) add(*draw.bye, "BYE");
  return text;
}

Json draw_json(const Draw& draw) {
  Json json{
      {"round", draw.round}, {"pairs", draw.pairs}, {"bye", draw.bye ? Json(*draw.bye) : Json()}};
  if (!draw.resting.empty()) json["resting"] = draw.resting;
  return json;
}

/// False after an error, which it reports.
bool read_results(const std::string& path, std::string& bytes, Director& director,
                  Console& console) {
  if (std::error_code error; !std::filesystem::exists(path, error) && !error) {
    console.report(in_file(path, {Severity::note, "there is no such file, so this is round 1"}));
    return true;
  }
  Result<std::string> read = read_file(path, 256);
  if (!read) return console.report(read.error()), false;
  bytes = std::move(*read);
  LineReader lines(memory_source(bytes), [](const Diagnostic& /*comment*/) {});
  if (championship::opens_sheet(lines) || lines.peek() == nullptr) {
    director.read_sheet(lines, path);
    return director.refused_rows() == 0 && !director.is_unsound();
  }
  console.report(in_file(path, {.message = "expected the columns round, player1, player2, score1 "
                                           "and score2, or lines like 'Ada 40-24 Boris'"}));
  return false;
}

void run_pair(const PairOptions& options, Console& console) {
  Director director(options.sheet, options.game, console);
  std::string bytes;
  if (!director.read_entrants() || !read_results(options.results, bytes, director, console)) return;
  using championship::System;
  const Result<Draw> draw =
      draw_round(director.sheet(), director.entrants(),
                 options.system == "swiss" ? System::swiss : System::round_robin, options.seed);
  if (!draw) return console.report(in_file(options.results, draw.error()));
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
  command.find("--players").required();
  command.choice("--system", options.system, "NAME", {"swiss", "round-robin"},
                 "swiss (default) or round-robin");
  command.choice("--game", options.game.name, "NAME", command.game_names(),
                 "The game, if the scores do not show it");
  command.number("--seed", options.seed, "Decides among equally good rounds", 0);
  command.flag("--json", options.json, "Print one JSON object");
  command.flag("--csv", options.csv, "Print rows to add to the sheet").excludes({"--json"});
}

}  // namespace ludex::cli
