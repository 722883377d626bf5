#pragma once

#include <limits>
#include <numbers>

#include "base/mean.h"
#include "text/json_input.h"
#include "text/json_output.h"

namespace ludex::balance {

/// A mean with a 95% interval that holds for few samples too. The spread of those can be far too
/// small by luck, so the interval then leaves room for the extreme samples that they may have
/// missed.
class Figure {
 public:
  /// A score, or a difference of scores. Most pairs of games are level, so it needs many.
  static Figure of_scores(double least = 0, double most = 100) { return {least, most, true}; }
  static Figure of_shares() { return {0, 100, false}; }
  /// It has no bounds, so with few samples it has no interval.
  static Figure of_amounts() { return {-unbounded, unbounded, false}; }

  void add(double total, double cases = 1) { mean_.add(total, cases); }

  [[nodiscard]] double samples() const { return mean_.samples(); }
  [[nodiscard]] double value() const { return mean_.value(); }
  /// Half the width of the interval, before the bounds cut it. It is not finite if there is none.
  [[nodiscard]] double error() const {
    const auto [near, far] = std::ranges::minmax({value() - least_, most_ - value()});
    // What about four more samples at the far end would change, as in Wilson's interval.
    const double missed = far * std::min(z_95 * z_95 / samples(), 1.0);
    const bool is_thin = is_score_ ? samples() < 100 || near < missed : samples() < 30;
    return is_thin ? std::fmax(mean_.error(), missed) : mean_.error();
  }
  [[nodiscard]] double low() const { return std::max(value() - error(), least_); }
  [[nodiscard]] double high() const { return std::min(value() + error(), most_); }
  /// Whether it is further from zero than noise, when it is one of so many that are looked at.
  /// By Bonferroni's bound, noise alone does that in at most one look of twenty.
  [[nodiscard]] bool stands_out(std::size_t among) const {
    const double chance = std::erfc(std::abs(value()) / error() * z_95 / std::numbers::sqrt2);
    return chance * static_cast<double>(among) < 0.05;
  }

  [[nodiscard]] Json saved() const;
  /// Takes up what a figure of the same kind has saved.
  void resume(const JsonValue& saved);

 private:
  static constexpr double unbounded = std::numeric_limits<double>::infinity();

  Figure(double least, double most, bool is_score)
      : least_(least), most_(most), is_score_(is_score) {}

  Mean mean_;
  double least_;
  double most_;
  bool is_score_;
};

}  // namespace ludex::balance
