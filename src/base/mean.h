#pragma once

#include <algorithm>
#include <array>
#include <cmath>

namespace ludex {

/// Standard errors on either side of a mean that hold the true value 95 times in 100.
inline constexpr double z_95 = 1.959964;

/// Of independent samples. A sample may be the total of several cases that depend on each other.
class Mean {
 public:
  void add(double total, double cases = 1) {
    if (cases == 0) return;
    ++samples_;
    total_ += total;
    cases_ += cases;
    total_squares_ += total * total;
    products_ += total * cases;
    case_squares_ += cases * cases;
  }

  [[nodiscard]] double samples() const { return samples_; }
  /// For each case. It is no number until there is one.
  [[nodiscard]] double value() const { return total_ / cases_; }
  /// Half the width of its 95% interval. It is no number until there are two samples.
  [[nodiscard]] double error() const {
    const double residuals =
        total_squares_ - 2 * value() * products_ + value() * value() * case_squares_;
    return z_95 * std::sqrt(std::max(residuals, 0.0) * samples_ / (samples_ - 1)) / cases_;
  }
  [[nodiscard]] double low() const { return value() - error(); }
  [[nodiscard]] double high() const { return value() + error(); }

  /// All that it keeps, for saving and restoring it. The first is the number of samples.
  [[nodiscard]] std::array<double*, 6> sums() {
    return {&samples_, &total_, &cases_, &total_squares_, &products_, &case_squares_};
  }

 private:
  double samples_ = 0;
  double total_ = 0;
  double cases_ = 0;
  double total_squares_ = 0;
  double products_ = 0;
  double case_squares_ = 0;
};

}  // namespace ludex
