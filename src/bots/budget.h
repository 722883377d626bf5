#pragma once

#include "game/bot.h"

namespace ludex {

/// The thinking allowed for one turn, from the moment that it is made.
class Budget {
 public:
  /// The spec must outlive it, and be that of a bot with the setting "iterations".
  explicit Budget(const BotSpec& spec) : allowance_(spec.allowance_now()), watch_(spec.watch) {
    if (!allowance_.time && !allowance_.iterations)
      allowance_.iterations = static_cast<std::int64_t>(spec.settings.at("iterations"));
  }

  void count() {
    ++thought_.iterations;
    is_stopped_ = is_stopped_ || (watch_ && !watch_(thought_));
  }

  /// Whether less than this share of it has been used.
  [[nodiscard]] bool within(double share = 1) const {
    const auto& [iterations, time, depth] = allowance_;
    return !is_stopped_ && (!time || Clock::now() - start_ < *time * share) &&
           (!iterations ||
            static_cast<double>(thought_.iterations) < static_cast<double>(*iterations) * share);
  }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point start_ = Clock::now();
  Allowance allowance_;
  const std::function<bool(const Thought&)>& watch_;
  Thought thought_;
  bool is_stopped_ = false;
};

}  // namespace ludex
