#pragma once

#include "tools/contest/grader.h"

namespace ludex {

/// These problems take next to no time. So once a program has shown that it can loop for ever, a
/// run that is much slower than its others is not waited for.
class Patience {
 public:
  explicit Patience(Clock::duration limit) : limit_(limit) {}

  [[nodiscard]] Clock::duration limit() const {
    if (runaways_ < 2) return limit_;
    return std::min(limit_, slowest_ ? 2 * *slowest_ + std::chrono::milliseconds(15) : limit_ / 5);
  }
  [[nodiscard]] bool is_over() const {
    return (!slowest_ && runaways_ == 12) || wasted_ > 15 * limit_ + std::chrono::seconds(10);
  }

  void note(const Attempt& attempt, Clock::duration waited) {
    if (!attempt.has_run_away()) {
      slowest_ = std::max(slowest_.value_or(Clock::duration()), attempt.processor_time);
      return;
    }
    ++runaways_;
    // A busy machine must cost nobody a case, but sleeping has to count.
    wasted_ += attempt.processor_time > limit() || attempt.grade != Grade::time_limit
                   ? attempt.processor_time
                   : waited;
  }

 private:
  Clock::duration limit_;
  std::optional<Clock::duration> slowest_;
  Clock::duration wasted_{};
  int runaways_ = 0;
};

}  // namespace ludex
