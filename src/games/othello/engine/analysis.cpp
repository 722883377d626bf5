#include "games/othello/engine/analysis.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/grid.h"
#include "games/othello/notation.h"

namespace ludex::othello {
namespace {

/// 1 for a win and -1 for a loss. An estimate within a disc of zero is a draw.
int result_of(const Assessment& assessment) {
  return std::clamp(assessment.value / one_disc, -1, 1);
}

std::optional<std::size_t> find_turning_point(const std::vector<JudgedMove>& moves) {
  std::optional<std::size_t> dearest;
  for (std::size_t at = moves.size(); at-- > 0;) {
    const JudgedMove& move = moves[at];
    const int final_result =
        result_of(moves.back().played) * (move.mover == moves.back().mover ? 1 : -1);
    if (move.loss() < one_disc || final_result > 0) continue;
    if (result_of(move.played) < result_of(move.best)) return at;
    if (final_result < 0 && (!dearest || move.loss() >= moves[*dearest].loss())) dearest = at;
  }
  return dearest;
}

/// What a move is worth, if it ends the game or the next position has been solved.
std::optional<Assessment> proven_value(const Analysis& analysis, std::size_t at,
                                       const Position& position, Square move) {
  const Board next = position.board.after(move);
  if (next.is_over()) return Assessment{-next.final_margin() * one_disc, move, 1, true};
  if (at + 1 == analysis.moves.size() || !analysis.moves[at + 1].best.exact) return std::nullopt;
  const JudgedMove& reply = analysis.moves[at + 1];
  return Assessment{reply.mover == position.mover ? reply.best.value : -reply.best.value, move,
                    reply.best.depth + 1, true};
}

double in_discs(int value) { return static_cast<double>(value) / one_disc; }

std::string loss_text(const JudgedMove& move) {
  return fmt::format("{}{:.{}f}", move.is_exact() ? "" : "~", in_discs(move.loss()),
                     move.is_exact() ? 0 : 1);
}

PerSeat<double> discs_lost(const Analysis& analysis) {
  PerSeat<double> lost{};
  for (const JudgedMove& move : analysis.moves) lost[move.mover] += in_discs(move.loss());
  return lost;
}

}  // namespace

Result<Analysis> analyse(Engine& engine, const Record& record, const AnalysisJob& job) {
  if (record.anti) return fail("the engine does not play anti games");
  if (record.moves.empty())
    return fail("there is no move to analyse; 'ludex solve' values a position");
  std::vector<Position> positions;
  Position position = record.start;
  for (const Square move : record.moves)
    position = positions.emplace_back(position.after_forced_pass()).after(move);

  // From the end, so that each search finds the later positions in the tables.
  const Limits::Clock::time_point start = Limits::Clock::now();
  Analysis analysis{std::vector<JudgedMove>(positions.size())};
  for (std::size_t at = positions.size(); at-- > 0;) {
    const Board& board = positions[at].board;
    Limits limits;
    if (count(board.empty()) > job.depth.exact_empties) limits.depth = job.depth.plies;
    const auto timed = [&] {
      // Exact searches are worth a larger share of the time that is left.
      const std::int64_t shares = limits.depth ? static_cast<std::int64_t>(at) + 2 : 5;
      if (const auto now = Limits::Clock::now(); job.time)
        limits.deadline = now + (start + *job.time - now) / shares;
      return limits;
    };
    const Assessment best = engine.assess(board, timed());
    const Square move = record.moves[at];
    const std::optional<Assessment> proven = proven_value(analysis, at, positions[at], move);
    const Assessment played = proven || move == best.move
                                  ? proven.value_or(best)
                                  : engine.assess_move(board, move, timed());
    analysis.moves[at] = {positions[at].mover, played,
                          move == best.move || played.value >= best.value ? played : best};
    analysis.moves[at].best.exact = analysis.moves[at].best.exact && best.exact;
    job.progress(positions.size() - at);
  }
  analysis.turning_point = find_turning_point(analysis.moves);
  return analysis;
}

std::string to_text(const Analysis& analysis) {
  std::vector<GridRow> rows{{"Move", "Side", "Played", "Value", "Better", "Value", "Lost"}};
  for (const JudgedMove& move : analysis.moves) {
    const std::size_t number = rows.size();
    GridRow& row =
        rows.emplace_back(GridRow{std::to_string(number), std::string(colour_of(move.mover)),
                                  name_of(move.played.move), value_text(move.played)});
    if (move.loss() > 0)
      row.insert(row.end(), {name_of(move.best.move), value_text(move.best), loss_text(move)});
    if (analysis.turning_point == number - 1) row.emplace_back("<- turning point");
  }
  std::string text;
  append_grid(text, rows, "rllrlrrl");
  const PerSeat<double> lost = discs_lost(analysis);
  text += fmt::format(
      "\nA value is the final margin for the side that moved: exact, or with ~ an estimate.\n"
      "Discs lost in all, estimates included: Black {:.1f}, White {:.1f}.\n",
      lost[black], lost[white]);
  if (!analysis.turning_point) return text + "No move turned the game.\n";
  const JudgedMove& turn = analysis.moves[*analysis.turning_point];
  return text +
         fmt::format("The turning point is move {}: {} played {} ({}), where {} ({}) was better.\n",
                     *analysis.turning_point + 1, colour_of(turn.mover), name_of(turn.played.move),
                     value_text(turn.played), name_of(turn.best.move), value_text(turn.best));
}

void write_json(const Analysis& analysis, Json& json) {
  Json& moves = json["moves"];
  for (const JudgedMove& move : analysis.moves) {
    moves.push_back({{"number", moves.size() + 1},
                     {"seat", seat_number(move.mover)},
                     {"move", name_of(move.played.move)},
                     {"value", rounded(move.played.discs(), 10)},
                     {"best", name_of(move.best.move)},
                     {"best_value", rounded(move.best.discs(), 10)},
                     {"loss", rounded(in_discs(move.loss()), 10)},
                     {"exact", move.is_exact()}});
  }
  for (const double lost : discs_lost(analysis)) json["discs_lost"].push_back(rounded(lost, 10));
  json["turning_point"] = analysis.turning_point ? Json(*analysis.turning_point + 1) : Json();
}

}  // namespace ludex::othello
