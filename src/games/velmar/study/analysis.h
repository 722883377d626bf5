#pragma once

#include <functional>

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

struct AnalysisJob {
  std::size_t games;  ///< For each figure.
  std::size_t threads = 1;
  /// For the whole game. It plays fewer games to keep it, and so is not reproducible.
  std::optional<std::chrono::steady_clock::duration> time;
  std::function<void(std::size_t games_done)> progress = [](std::size_t /*games_done*/) {};
  /// Asked many times a second, on any of the threads. False ends it as the time would.
  std::function<bool()> is_wanted = [] { return true; };
};

/// By games that a searching bot plays on from each turn, for both sides.
Result<Analysis> analyse(const VelmarRuling& game, const AnalysisJob& job);

std::string to_text(const CardSet& set, const Analysis& analysis);
/// Adds its members to the object.
void write_json(const CardSet& set, const Analysis& analysis, Json& json);

}  // namespace ludex::velmar
