#include <fmt/format.h>

#include "text/csv.h"
#include "text/phrases.h"
#include "text/unicode.h"
#include "tools/championship/entrants.h"
#include "tools/championship/settings.h"
#include "tools/championship/sheet.h"

namespace ludex::championship {
namespace {

Status check_fits_a_table(const Row& row) {
  const auto refuse = [&](const char* cause) {
    return Failure(row.remark(quote(row.names.front()) + " has a game " + cause));
  };
  if (row.stage == Stage::rounds && row.round == 0) return refuse("with no round");
  if (!row.has_discs) return refuse("with a winner but no discs");
  if (!row.has_colours) return refuse("with no colours");
  if (row.awarded && !row.is_forfeit && row.score && row.awarded != leader(*row.score))
    return refuse("that did not go by its discs");
  return {};
}

std::string score_cell(const Row& row, Seat seat) {
  if (row.is_forfeit && row.awarded != seat) return "FF";
  return row.score ? std::to_string((*row.score)[seat]) : "";
}

/// `nobody` stands in the place of a missing opponent.
Cells cells_of(const Row& row, const char* nobody) {
  Cells cells{round_name(row.stage, row.round),
              row.names.front(),
              row.is_bye() ? nobody : row.names.back(),
              score_cell(row, first_seat),
              score_cell(row, second_seat),
              row.transcript};
  for (const std::string& cell : row.other_cells) cells.emplace_back(csv_text(cell));
  return cells;
}

}  // namespace

Result<std::string> text_of(const Sheet& sheet) {
  const Layout layout = sheet.layout.value_or(Layout());
  std::string text;
  const auto add = [&](Cells cells) {
    std::ranges::transform(cells, cells.begin(), csv_cell);
    text += fmt::format("{}\n", fmt::join(cells, std::string(1, layout.delimiter)));
  };
  for (const auto& [name, value] : written(sheet.settings)) {
    if (!value.empty()) add({fmt::format("# @{} {}", name, value)});
  }
  for (const Entrant& entrant : sheet.entrants) add({"# @player " + line_of(entrant)});
  for (const std::string& comment : sheet.comments) add({comment});

  Cells all_headings(headings.begin(), headings.end());
  for (const std::string& heading : layout.other_headings)
    all_headings.emplace_back(csv_text(heading));
  add(all_headings);
  std::vector<std::pair<const Row*, const char*>> rows;
  rows.reserve(sheet.rows.size() + sheet.absences.size());
  for (const Row& row : sheet.rows) rows.emplace_back(&row, "BYE");
  for (const Row& row : sheet.absences) rows.emplace_back(&row, "ABSENT");
  std::ranges::stable_sort(rows, {}, [](const auto& one) { return one.first->when(); });
  for (const auto& [row, nobody] : rows) {
    if (const Status fits = check_fits_a_table(*row); !fits) return Failure(fits.error());
    Cells cells = cells_of(*row, nobody);
    cells.resize(std::max(cells.size(), all_headings.size()));
    add(std::move(cells));
  }
  return text;
}

}  // namespace ludex::championship
