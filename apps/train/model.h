#pragma once

#include <Eigen/Core>

#include "train/self_play.h"

namespace ludex::othello {

/// The network in floating point, with what its optimisers remember. It holds no pointers, so it
/// can be saved as bytes.
class Model {
 public:
  Model();

  /// They scale the steps.
  struct Rates {
    float rows;
    float layers;
  };

  /// One step of gradient descent for each sample.
  void learn(std::span<const Sample> samples, Rates rates);
  /// To what the network's bytes can hold.
  void round_rows();
  void round_into(Network& network) const;

 private:
  static constexpr int width = Network::width;
  static constexpr int hidden = Network::hidden;
  using Row = Eigen::Array<float, width, 1>;
  /// A column for each hidden unit: its weights, its bias and its weight in the output. It is
  /// padded to whole vectors.
  using Layer = Eigen::Array<float, width + 16, hidden>;
  static constexpr int bias = width;
  static constexpr int output = width + 1;

  /// Its layer learns by Adam, from batches. Rows are too many for that.
  struct Phase {
    Row start;
    Layer layer;
    Layer slope = Layer::Zero();
    Layer mean_slope = Layer::Zero();
    Layer mean_square = Layer::Constant(100);
    int batch_size = 0;

    void take_step(float rate);
  };

  struct Lesson;

  void set_paces(std::span<const Sample> samples);
  void learn(const Lesson& lesson, Rates rates);

  std::array<Row, first_rows.back()> rows_;
  std::array<float, first_rows.back()> paces_;
  std::array<Row, 64> by_moves_;
  std::array<Row, 64> by_replies_;
  std::array<Phase, Network::phases> phases_;
  float mean_square_ = 0.001F;  // of the slopes of views, lately
};

}  // namespace ludex::othello
