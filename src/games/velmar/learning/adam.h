#pragma once

#include <Eigen/Core>
#include <cmath>
#include <span>

namespace ludex::velmar {

/// Kingma and Ba's method: each weight moves by its mean wish, over the usual size of that wish.
class Adam {
 public:
  explicit Adam(Eigen::Index size) : mean_(Eigen::ArrayXf::Zero(size)), square_(mean_) {}

  void step(const Eigen::ArrayXf& wishes, double pace, std::span<float> weights) {
    ++steps_;
    // The small terms keep rows that no game uses from decaying to denormal numbers, which are
    // slow.
    mean_ += mean_rate * (wishes - mean_) + 1e-20F;
    square_ += square_rate * (wishes.square() - square_) + 1e-6F;
    pace *=
        std::min(steps_ / steps_to_warm_up, 1.0) * std::sqrt(1 - std::pow(1 - square_rate, steps_));
    auto all = Eigen::ArrayXf::Map(weights.data(), wishes.size());
    all += static_cast<float>(pace) * (mean_ / square_.sqrt() - decay * all);
  }

 private:
  static constexpr float mean_rate = 0.1F;
  static constexpr float square_rate = 0.005F;
  static constexpr float decay = 0.01F;
  static constexpr double steps_to_warm_up = 50;

  Eigen::ArrayXf mean_;
  Eigen::ArrayXf square_;
  double steps_ = 0;
};

}  // namespace ludex::velmar
