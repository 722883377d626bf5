#include "games/roshambo/bots/ensemble.h"

#include <algorithm>
#include <cmath>

namespace ludex::roshambo {
namespace {

constexpr Throw turned(int shape, int steps) { return static_cast<Throw>((shape + steps) % 3); }

constexpr float payoff(Throw mine, Throw theirs) {
  if (mine == theirs) return 0;
  return beats(mine, theirs) ? 1 : -1;
}

}  // namespace

Ensemble::Ensemble() {
  const std::vector<Weights> zeros(predictors_.guesses().size());
  for (const float memory : {1.0F, 0.99F, 0.95F, 0.8F}) followers_.push_back({memory, zeros});
  for (const float rate : {0.01F, 0.04F, 0.15F}) mixers_.push_back({&Guess::lean, rate, zeros});
  for (const float rate : {0.007F, 0.03F}) mixers_.push_back({&Guess::peak, rate, zeros});
  forms_.resize(followers_.size() + mixers_.size());
  advise();
}

void Ensemble::learn(Throw mine, Throw theirs) {
  const std::array spans{1.0F, 0.99F, 0.95F};
  const auto score = [&](Form& form) {
    for (std::size_t span = 0; span < spans.size(); ++span)
      form.gains[span] = form.gains[span] * spans[span] + payoff(form.advice, theirs);
  };
  std::ranges::for_each(forms_, score);
  std::ranges::for_each(selections_, score);
  result_ += static_cast<int>(payoff(mine, theirs));
  recent_result_ = recent_result_ * 0.98F + payoff(mine, theirs);

  const std::vector<Guess>& guesses = predictors_.guesses();
  std::array<Weights, 3> gain_by_answer{};
  for (const Throw answer : throws) {
    for (int turn = 0; turn < 3; ++turn)
      gain_by_answer[answer][turn] = payoff(turned(answer, turn), theirs);
  }
  for (auto& [memory, gains] : followers_) {
    for (std::size_t index = 0; index < guesses.size(); ++index) {
      const Guess& guess = guesses[index];
      for (int turn = 0; turn < 3; ++turn) {
        gains[index][turn] =
            gains[index][turn] * memory + (guess.is_blank ? 0 : gain_by_answer[guess.answer][turn]);
      }
    }
  }
  for (auto& [input, rate, weights, belief] : mixers_) {
    Weights error{-belief[0], -belief[1], -belief[2]};
    error[theirs] += 1;
    const float kept = 1 - rate * 0.01F;
    for (std::size_t index = 0; index < guesses.size(); ++index) {
      const Weights& lean = guesses[index].*input;
      for (int turn = 0; turn < 3; ++turn) {
        const float slope = lean[0] * error[turn] + lean[1] * error[turned(1, turn)] +
                            lean[2] * error[turned(2, turn)];
        weights[index][turn] = weights[index][turn] * kept + rate * slope;
      }
    }
  }
  predictors_.learn(mine, theirs);
  advise();
}

void Ensemble::advise() {
  const std::vector<Guess>& guesses = predictors_.guesses();
  auto form = forms_.begin();
  for (const Follower& follower : followers_) {
    float best = -1;
    for (std::size_t index = 0; index < guesses.size(); ++index) {
      for (int turn = 0; turn < 3; ++turn) {
        if (follower.gains[index][turn] <= best || guesses[index].is_blank) continue;
        best = follower.gains[index][turn];
        form->advice = turned(guesses[index].answer, turn);
      }
    }
    ++form;
  }
  for (Mixer& mixer : mixers_) {
    Weights evidence{};
    for (std::size_t index = 0; index < guesses.size(); ++index) {
      for (int turn = 0; turn < 3; ++turn) {
        for (const Throw shape : throws)
          evidence[turned(shape, turn)] +=
              mixer.weights[index][turn] * (guesses[index].*mixer.input)[shape];
      }
    }
    const float most = std::ranges::max(evidence);
    std::ranges::transform(evidence, mixer.belief.begin(),
                           [&](float one) { return std::exp(one - most); });
    const float total = mixer.belief[0] + mixer.belief[1] + mixer.belief[2];
    for (float& chance : mixer.belief) chance /= total;
    (form++)->advice = best_answer(mixer.belief);
  }
  for (std::size_t span = 0; span < selections_.size(); ++span) {
    selections_[span].advice =
        std::ranges::max(forms_, {}, [&](const Form& one) { return one.gains[span]; }).advice;
  }
}

Throw Ensemble::choose(Rng& rng) const {
  const Form best = std::ranges::max(selections_, {}, [](const Form& one) { return one.gains[0]; });
  // Random play cannot be beaten. The strategies are still scored meanwhile, and so can earn their
  // way back.
  const bool is_behind = result_ < 0 && best.gains.back() < 2;
  const bool is_slipping = recent_result_ < -10;
  return is_behind || is_slipping ? rng.pick(throws) : best.advice;
}

}  // namespace ludex::roshambo
