#pragma once

#include <array>
#include <vector>

#include "base/rng.h"
#include "games/roshambo/bots/predictors.h"

namespace ludex::roshambo {

/// Learns one opponent during one match. Predictors guess the next throws; strategies combine those
/// guesses in several ways; and the strategy with the best recent record chooses.
class Ensemble {
 public:
  Ensemble();

  void learn(Throw mine, Throw theirs);
  [[nodiscard]] Throw choose(Rng& rng) const;

 private:
  /// Follows the one guess, turned by one of three steps, that would have won most lately. Turning
  /// covers an opponent who guesses what we guess.
  struct Follower {
    float memory;
    std::vector<Weights> gains;  // by predictor and turn
  };

  /// Weighs all the guesses at once, by softmax regression.
  struct Mixer {
    Weights Guess::*input;
    float rate;
    std::vector<Weights> weights;  // by predictor and turn
    Weights belief{};
  };

  /// What a strategy would have won, over several spans of memory.
  struct Form {
    Throw advice = rock;
    std::array<float, 3> gains{};
  };

  void advise();

  Predictors predictors_;
  std::vector<Follower> followers_;
  std::vector<Mixer> mixers_;
  std::vector<Form> forms_;         // of the followers, then the mixers
  std::array<Form, 3> selections_;  // of the best strategy in each span
  float recent_result_ = 0;
  int result_ = 0;
};

}  // namespace ludex::roshambo
