#pragma once

#include "game/analysis.h"
#include "games/velmar/bots/plans.h"
#include "games/velmar/record/ruling.h"

namespace ludex::velmar {

/// Another plan than the one that was played, which did better by more than noise.
struct BetterPlan {
  Plan plan;
  double gain;   ///< In points of the player's chance.
  double error;  ///< Half of its 95% interval.
};

/// One player's part of a turn. A chance is in percent, and a tie counts half.
struct JudgedTurn {
  int turn;
  Seat seat;
  std::vector<Play> played;
  std::optional<double> chance;      ///< Player 1's afterwards, to an onlooker who sees both hands.
  std::optional<BetterPlan> better;  ///< By what the player could know.
};

/// It has no chances if the time ran out before there were games enough for any.
struct Analysis {
  std::optional<double> first_chance;  ///< Player 1's after the deal.
  std::vector<JudgedTurn> turns;
  std::size_t games;
};

/// By games that a searching bot plays on from each turn, for both sides.
Result<Analysis> analyse(const VelmarRuling& game, const AnalysisJob& job);

std::string to_text(const CardSet& set, const Analysis& analysis);
/// Adds its members to the object.
void write_json(const CardSet& set, const Analysis& analysis, Json& json);
/// Velmar's GameType::analyse.
Result<std::string> write_analysis(const Ruling& ruling, const AnalysisJob& job, Json& json);

}  // namespace ludex::velmar
