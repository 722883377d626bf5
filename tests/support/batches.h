#pragma once

#include "learning/batch.h"

namespace ludex::test {

/// A batch with arrays of its own.
class BatchRun {
 public:
  BatchRun(const Game& game, const BatchJob& job)
      : encoding_(game.encoder()->encoding()),
        batch_(std::make_unique<Batch>(game.shared_from_this(), job)),
        observations(job.size * encoding_.bytes(), '?'),
        masks(job.size * encoding_.actions),
        players(job.size),
        rewards(job.size),
        terminated(job.size) {
    batch_->show(arrays());
  }

  Status step(const std::vector<std::int64_t>& actions) { return batch_->step(actions, arrays()); }

  [[nodiscard]] std::string observation(std::size_t game) const {
    return observations.substr(game * encoding_.bytes(), encoding_.bytes());
  }

  [[nodiscard]] std::vector<Action> legal_actions(std::size_t game) const {
    std::vector<Action> legal;
    for (Action action = 0; action < encoding_.actions; ++action) {
      if (masks[game * encoding_.actions + action] != 0) legal.push_back(action);
    }
    return legal;
  }

  std::vector<std::int64_t> random_actions() {
    std::vector<std::int64_t> actions;
    while (actions.size() < players.size()) {
      const std::vector<Action> legal = legal_actions(actions.size());
      actions.push_back(rng_.pick(legal));
    }
    return actions;
  }

 private:
  BatchArrays arrays() {
    return {observations.data(), reinterpret_cast<bool*>(masks.data()), players.data(),
            rewards.data(), reinterpret_cast<bool*>(terminated.data())};
  }

  Encoding encoding_;
  std::unique_ptr<Batch> batch_;
  Rng rng_;

 public:
  std::string observations;
  std::vector<std::uint8_t> masks;
  std::vector<std::int32_t> players;
  std::vector<PerSeat<float>> rewards;
  std::vector<std::uint8_t> terminated;
};

}  // namespace ludex::test
