#pragma once

#include "game/bot.h"

namespace ludex {

/// The thinking allowed for one turn, from the moment that it is made.
class Budget {
 public:
  /// The spec must outlive it.
  explicit Budget(const BotSpec& spec) : allowance_(spec.allowance_now()), spec_(spec) {
    const auto usual = spec.settings.find("iterations");
    if (!allowance_.time && !allowance_.iterations && usual != spec.settings.end())
      allowance_.iterations = static_cast<std::int64_t>(usual->second);
  }

  void count() {
    ++thought_.iterations;
    show_watcher();
  }

  /// For the small steps of work that is no iteration, or is within one: whether less than this
  /// share of the time has been used, and nobody has stopped the search.
  bool has_time(double share = 1) {
    if (++steps_ % 16 == 0) show_watcher();
    return is_in_time(share);
  }

  /// Whether less than this share of it has been used.
  [[nodiscard]] bool within(double share = 1) const {
    const std::optional<std::int64_t> iterations = allowance_.iterations;
    return is_in_time(share) && (!iterations || static_cast<double>(thought_.iterations) <
                                                    static_cast<double>(*iterations) * share);
  }

  /// Tells what `findings()` gives, if that is wanted and any search was made.
  void report(const auto& findings) const {
    if (spec_.appraise && thought_.iterations > 0) spec_.appraise(findings());
  }

 private:
  using Clock = std::chrono::steady_clock;

  void show_watcher() const {
    if (spec_.watch && !allowance_.stop.stop_requested()) spec_.watch(thought_);
  }

  [[nodiscard]] bool is_in_time(double share) const {
    return !allowance_.stop.stop_requested() &&
           (!allowance_.time || Clock::now() - start_ < *allowance_.time * share);
  }

  Clock::time_point start_ = Clock::now();
  Allowance allowance_;
  const BotSpec& spec_;
  Thought thought_;
  unsigned steps_ = 0;
};

}  // namespace ludex
