#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "games/othello/record/ruling.h"
#include "games/othello/rules/notation.h"
#include "games/othello/study/analysis.h"
#include "text/grid.h"

namespace ludex::othello {
namespace {

PerSeat<double> discs_lost(const Analysis& analysis) {
  PerSeat<double> lost{};
  for (const JudgedMove& move : analysis.moves) lost[move.mover] += in_discs(move.loss());
  return lost;
}

std::string name_move(std::string_view title, const Analysis& analysis, std::size_t at) {
  const JudgedMove& move = analysis.moves[at];
  return fmt::format("The {} is move {}: {} played {} ({}), where {} ({}) was better.{}\n", title,
                     at + 1, colour_of(move.mover), name_of(move.played.move),
                     value_text(move.played), name_of(move.best.move), value_text(move.best),
                     move.is_exact() ? "" : " This rests on estimates.");
}

Json number_of(std::optional<std::size_t> at) { return at ? Json(*at + 1) : Json(); }

}  // namespace

std::string loss_text(int loss, bool is_exact) {
  return fmt::format("{}{:.{}f}", is_exact ? "" : "~", in_discs(loss), is_exact ? 0 : 1);
}

std::string to_text(const Analysis& analysis) {
  std::vector<GridRow> rows{{"Move", "Side", "Played", "Value", "Better", "Value", "Lost"}};
  for (std::size_t at = 0; at < analysis.moves.size(); ++at) {
    const JudgedMove& move = analysis.moves[at];
    GridRow& row =
        rows.emplace_back(GridRow{std::to_string(at + 1), std::string(colour_of(move.mover)),
                                  name_of(move.played.move), value_text(move.played)});
    if (move.is_imposed) row.insert(row.end(), {"", "", "", "imposed"});
    if (move.loss() > 0)
      row.insert(row.end(), {name_of(move.best.move), value_text(move.best),
                             loss_text(move.loss(), move.is_exact())});
    if (analysis.turning_point == at) {
      row.emplace_back("<- turning point");
    } else if (analysis.dearest == at) {
      row.emplace_back("<- dearest move");
    }
  }
  std::string text;
  append_grid(text, rows, "rllrlrrl");
  const PerSeat<double> lost = discs_lost(analysis);
  text += fmt::format(
      "\nA value is the final margin for the side that moved: exact, or with ~ an estimate.\n"
      "A loss is shown only if it is exact, or beyond the error of the estimates.\n"
      "Discs lost in all, estimates included: Black {:.1f}, White {:.1f}.\n",
      lost[black], lost[white]);
  if (analysis.dearest) text += name_move("dearest move", analysis, *analysis.dearest);
  return text + (analysis.turning_point
                     ? name_move("turning point", analysis, *analysis.turning_point)
                     : "No one move is shown to have turned the game.\n");
}

void write_json(const Analysis& analysis, Json& json) {
  Json& moves = json["moves"];
  for (const JudgedMove& move : analysis.moves) {
    moves.push_back({{"number", moves.size() + 1},
                     {"seat", seat_number(move.mover)},
                     {"move", name_of(move.played.move)},
                     {"value", rounded(move.played.discs(), 10)},
                     {"best", name_of(move.advice().move)},
                     {"best_value", rounded(move.best.discs(), 10)},
                     {"loss", rounded(in_discs(move.loss()), 10)},
                     {"exact", move.is_exact()},
                     {"imposed", move.is_imposed}});
  }
  for (const double lost : discs_lost(analysis)) json["discs_lost"].push_back(rounded(lost, 10));
  json["turning_point"] = number_of(analysis.turning_point);
  json["dearest_move"] = number_of(analysis.dearest);
}

Result<std::string> write_analysis(const Ruling& ruling, const AnalysisJob& job, Json& json) {
  return analyse(ruling_as<OthelloRuling>(ruling)->record(), job).map([&](const Analysis& found) {
    write_json(found, json);
    return to_text(found);
  });
}

}  // namespace ludex::othello
