#pragma once

#include "base/mean.h"
#include "game/analysis.h"
#include "games/velmar/bots/plans.h"
#include "games/velmar/record/ruling.h"

namespace ludex::velmar {

/// A seat's chance, from Player 1's. A chance is in percent, and a tie counts half.
constexpr double chance_of(Seat seat, double chance) {
  return seat == first_seat ? chance : 100 - chance;
}

/// Another plan than the one that was played, which did better by more than noise.
struct BetterPlan {
  Plan plan;
  double gain;    ///< In points of the player's chance.
  double error;   ///< Half of its 95% interval.
  double chance;  ///< Player 1's after it, to an onlooker who sees both hands.
};

/// One player's part of a turn.
struct JudgedTurn {
  int turn;
  Seat seat;
  std::vector<Play> played;
  std::optional<double> chance;      ///< Player 1's afterwards, to an onlooker who sees both hands.
  std::optional<BetterPlan> better;  ///< By what the player could know.
  bool is_hidden = false;  ///< The rival has yet to choose, and will not have seen these plays.
};

/// It has no chances if the time ran out before there were games enough for any.
struct Analysis {
  std::optional<double> first_chance;  ///< Player 1's after the deal.
  std::vector<JudgedTurn> turns;
  std::size_t games;
  std::optional<std::size_t> turning_point;  ///< In `turns`.
  bool is_cut_short = false;  ///< By the time limit, so that a better plan may have been missed.

  /// The most that half of a chance's 95% interval can be.
  [[nodiscard]] double error() const { return z_95 * 50 / std::sqrt(static_cast<double>(games)); }
};

/// The last turn that gave away an even or a winning chance for good, where a better plan would
/// have kept it. The winner has made no such turn.
std::optional<std::size_t> find_turning_point(const Analysis& analysis, std::optional<Seat> winner);

/// By games that a bot plays on from each turn, for both sides.
Result<Analysis> analyse(const VelmarRuling& game, const AnalysisJob& job);

std::string to_text(const CardSet& set, const Analysis& analysis);
/// Adds its members to the object.
void write_json(const CardSet& set, const Analysis& analysis, Json& json);
/// Velmar's GameType::analyse.
Result<std::string> write_analysis(const Ruling& ruling, const AnalysisJob& job, Json& json);

}  // namespace ludex::velmar
