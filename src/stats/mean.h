#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace ludex {

/// Standard errors on either side of a mean that hold the true value 95 times in 100.
inline constexpr double z_95 = 1.959964;

/// Of independent samples.
class Mean {
 public:
  void add(double sample) {
    ++count_;
    sum_ += sample;
    squares_ += sample * sample;
  }

  Mean& operator+=(const Mean& other) {
    count_ += other.count_;
    sum_ += other.sum_;
    squares_ += other.squares_;
    return *this;
  }

  [[nodiscard]] double count() const { return count_; }
  [[nodiscard]] double value() const { return count_ > 0 ? sum_ / count_ : 0; }
  /// Half the width of its 95% interval. It needs two samples.
  [[nodiscard]] double error() const {
    return z_95 * std::sqrt(std::max(squares_ - sum_ * value(), 0.0) / (count_ - 1) / count_);
  }

 private:
  double count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

}  // namespace ludex
