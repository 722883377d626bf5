#pragma once

#include <memory>

#include "games/velmar/learning/features.h"
#include "games/velmar/learning/knowledge.h"

namespace ludex::velmar {

/// What has been learned, as a player of one card set in any order of play. Any thread may use it.
/// It reads no hidden card, but tries plays out, so a fair player gives it a guessed() state.
class Policy {
 public:
  Policy(Knowledge knowledge, const CardSet& set);
  ~Policy();

  /// The return that the seat to move can expect, from -1 to 1. It must have a card to play.
  [[nodiscard]] float value(const VelmarRules& rules, const VelmarRules::State& state) const;

  struct Chance {
    Play play;
    float chance;
  };
  /// Of each legal move.
  [[nodiscard]] FixedList<Chance, most_moves> chances(const VelmarRules& rules,
                                                      const VelmarRules::State& state) const;

  /// At a temperature of 0 it is the likeliest move, and at 1 a draw by the policy. The same luck
  /// can be given for a whole game, and then favours the same plays in games that are alike.
  [[nodiscard]] Play choose(const VelmarRules& rules, const VelmarRules::State& state, Rng luck,
                            float temperature = 1) const;

 private:
  struct Parts;  // which keeps Eigen out of this header
  std::unique_ptr<const Parts> parts_;
};

using SharedPolicy = std::shared_ptr<const Policy>;

}  // namespace ludex::velmar
