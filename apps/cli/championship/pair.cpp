#include <fmt/core.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "cli/championship/director.h"
#include "files/files.h"
#include "text/csv.h"
#include "text/grid.h"
#include "text/unicode.h"
#include "tools/championship/draw.h"

namespace ludex::cli {
namespace {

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

std::string draw_csv(const Draw& draw) {
  std::string text = draw.round == 1 ? "round,player1,player2,score1,score2\n" : "";
  for (const auto& [first, second] : draw.pairs)
    text += fmt::format("{},{},{},,\n", draw.round, csv_cell(first), csv_cell(second));
  if (draw.bye) text += fmt::format("{},{},BYE,,\n", draw.round, csv_cell(*draw.bye));
  return text;
}

Json draw_json(const Draw& draw) {
  Json json{
      {"round", draw.round}, {"pairs", draw.pairs}, {"bye", draw.bye ? Json(*draw.bye) : Json()}};
  if (!draw.resting.empty()) json["resting"] = draw.resting;
  return json;
}

/// False after an error, which it reports.
bool read_results(const std::string& path, Director& director, Console& console) {
  if (std::error_code error; !std::filesystem::exists(path, error) && !error) {
    console.report(in_file(path, {Severity::note, "there is no such file, so this is round 1"}));
    return true;
  }
  const Result<Source> bytes = open_file(path);
  if (!bytes) return console.report(in_file(path, bytes.error())), false;
  LineReader lines(*bytes, [](const Diagnostic& /*comment*/) {});
  if (lines.peek() == nullptr || championship::opens_sheet(lines))
    return director.read_sheet(lines, path) == 0;
  console.report(in_file(path, {.message = "expected the columns round, player1, player2, score1 "
                                           "and score2, or lines like 'Ada 40-24 Boris'"}));
  return false;
}

}  // namespace

void run_pair(const PairOptions& options, Console& console) {
  Director director(options.sheet, options.game, console);
  if (!director.read_entrants() || !read_results(options.results, director, console)) return;
  using championship::System;
  const Result<Draw> draw =
      draw_round(director.sheet(), director.entrants(),
                 options.system == "swiss" ? System::swiss : System::round_robin, options.seed);
  if (!draw) return console.report(in_file(options.results, draw.error()));
  if (options.json)
    console.out() += to_text(draw_json(*draw)) + '\n';
  else
    console.out() += options.csv ? draw_csv(*draw) : draw_text(*draw);
}

}  // namespace ludex::cli
