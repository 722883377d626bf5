#pragma once

#include "game/bot.h"

namespace ludex {

/// The thinking allowed for one turn, from the moment that it is made.
class Budget {
 public:
  /// The spec must outlive it, and be that of a bot with the setting "iterations".
  explicit Budget(const BotSpec& spec) : allowance_(spec.allowance_now()), spec_(spec) {
    if (!allowance_.time && !allowance_.iterations)
      allowance_.iterations = static_cast<std::int64_t>(spec.settings.at("iterations"));
  }

  void count() {
    ++thought_.iterations;
    is_stopped_ = is_stopped_ || (spec_.watch && !spec_.watch(thought_));
  }

  /// Whether less than this share of it has been used.
  [[nodiscard]] bool within(double share = 1) const {
    const auto& [iterations, time, depth, clock] = allowance_;
    return !is_stopped_ && (!time || Clock::now() - start_ < *time * share) &&
           (!iterations ||
            static_cast<double>(thought_.iterations) < static_cast<double>(*iterations) * share);
  }

  /// Tells what `findings()` gives, if that is wanted and any search was made.
  void report(const auto& findings) const {
    if (spec_.appraise && thought_.iterations > 0) spec_.appraise(findings());
  }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point start_ = Clock::now();
  Allowance allowance_;
  const BotSpec& spec_;
  Thought thought_;
  bool is_stopped_ = false;
};

}  // namespace ludex
