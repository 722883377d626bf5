#pragma once

#include "core/match.h"

namespace ludex {

/// The thinking allowed for one turn, from the moment that it is made.
class Budget {
 public:
  Budget(const BotSpec& spec, std::int64_t default_iterations)
      : time_(spec.time_now()), iterations_(spec.iterations.value_or(default_iterations)) {}

  void count(std::int64_t iterations = 1) { done_ += iterations; }

  /// Whether less than this share of it has been used.
  [[nodiscard]] bool within(double share = 1) const {
    if (time_) return Clock::now() - start_ < *time_ * share;
    return static_cast<double>(done_) < static_cast<double>(iterations_) * share;
  }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point start_ = Clock::now();
  std::optional<std::chrono::milliseconds> time_;
  std::int64_t iterations_;
  std::int64_t done_ = 0;
};

}  // namespace ludex
