#pragma once

#include "game/analysis.h"
#include "game/ruling.h"
#include "games/othello/engine/engine.h"
#include "games/othello/record/record.h"

namespace ludex::othello {

/// Values are for the side that moved. The played move is worth what the next position is.
struct JudgedMove {
  Seat mover;
  Assessment played;
  Assessment best;          ///< The move of highest value, and so what the position was worth.
  bool is_imposed = false;  ///< By the opening that the players were given. It loses nothing.
  std::vector<Square> better_line;  ///< From the best move on, if the job asks and the move loses.

  [[nodiscard]] bool is_exact() const { return played.exact && best.exact; }
  /// In parts of a disc. A difference within the error of the estimates is none.
  [[nodiscard]] int loss() const {
    const int error = is_exact() ? 0 : estimate_error(std::min(played.depth, best.depth));
    return best.value - played.value > error ? best.value - played.value : 0;
  }
  /// The played move itself, unless that loses something.
  [[nodiscard]] const Assessment& advice() const { return loss() > 0 ? best : played; }
};

struct Analysis {
  std::vector<JudgedMove> moves;  ///< Without passes.
  /// The move with which the loser threw the game away. In a draw, the last that gave away a win.
  std::optional<std::size_t> turning_point;
  /// The move of either side that lost most, if any lost something.
  std::optional<std::size_t> dearest;
};

/// A side that is no further behind than this, by an estimate, still has a game.
inline constexpr int close_game = 6 * one_disc;

/// Of a game whose moves have been judged.
std::optional<std::size_t> find_turning_point(const std::vector<JudgedMove>& moves,
                                              std::optional<Seat> winner);

Result<Analysis> analyse(const OthelloRecord& record, const AnalysisJob& job);

/// The record with the analysis in SGF's properties and variations, in place of any earlier one.
OthelloRecord annotated(OthelloRecord record, const Analysis& analysis);

/// "6" if it is exact, and otherwise "~6.3".
std::string loss_text(int loss, bool is_exact);
std::string to_text(const Analysis& analysis);
/// Adds its members to the object.
void write_json(const Analysis& analysis, Json& json);
/// Othello's GameType::analyse.
Result<std::string> write_analysis(const Ruling& ruling, const AnalysisJob& job, Json& json);

}  // namespace ludex::othello
