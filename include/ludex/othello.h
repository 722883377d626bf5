#pragma once

#include <chrono>

#include "ludex/game.h"

// The Othello engine. An action is a square, from a1 = 0 along the rows to h8 = 63, or the
// pass, 64. Later releases may add members to the end of these structs.
namespace ludex::othello {
inline namespace v1 {

using ludex::v1::Record;
using ludex::v1::State;

struct SearchOptions {
  std::optional<std::chrono::duration<double>> time_limit;  ///< After it, values are estimates.
  std::size_t threads = 1;
  std::size_t hash_mib = 16;
  KeepGoing keep_going;
};

struct MoveValue {
  int action = 64;
  double discs = 0;  ///< The final margin for the side that moves.
  bool exact = false;
};

struct Solution {
  MoveValue best;
  std::vector<int> line;         ///< Perfect play from here, if `best` is exact.
  std::vector<MoveValue> moves;  ///< Best first, if all were asked for.
  std::string json;              ///< As `ludex solve --json` has it.
};

/// With more than about 30 empty squares it needs a time limit.
Solution solve(const State& state, bool all_moves = false, const SearchOptions& options = {});

struct MoveReview {
  int seat = 0;
  MoveValue played;
  MoveValue best;  ///< The played move itself, unless another is better beyond the engine's error.
};

struct Analysis {
  std::vector<MoveReview> moves;  ///< Without passes.
  /// The index of the move after which the loser never recovers.
  std::optional<std::size_t> turning_point;
  std::string json;  ///< As `ludex analyze --json` has it.
};

/// It looks `depth` moves ahead, and solves from `exact` empty squares on.
Analysis analyze(const Record& record, int depth = 14, int exact = 20,
                 const SearchOptions& options = {});

/// The board as SVG.
std::string diagram(const State& state);

}  // namespace v1
}  // namespace ludex::othello
