#include "train/steps.h"

#include <Eigen/Core>
#include <cmath>
#include <numeric>

#include "base/rng.h"

namespace ludex::othello {
namespace {

using Inputs = Eigen::Matrix<float, Network::width, 1>;
using Units = Eigen::Matrix<float, Network::hidden, 1>;

/// The discs that an output of 1 stands for, given the network's binary points.
constexpr float output_discs =
    static_cast<float>(1 << (Network::row_bits + 2 * Network::weight_bits - Network::hidden_shift -
                             Network::output_shift)) /
    one_disc;
constexpr float largest_row = 127.0F / (1 << Network::row_bits);

/// For each row, the one that stands for it: a shape that is its own mirror image reads two ways.
std::vector<std::uint32_t> tied_rows() {
  std::vector<std::uint32_t> tied(row_count);
  std::iota(tied.begin(), tied.end(), 0);
  for (const Pattern& pattern : patterns) {
    for (int symmetry = 1; symmetry < symmetry_count; ++symmetry) {
      const Pattern image = pattern.transformed_by(symmetry);
      if (image.area() != pattern.area()) continue;
      for (std::uint32_t number = 0; number < pattern.row_count(); ++number) {
        Board board;
        std::uint32_t digits = number;
        for (const Square square : pattern.squares) {
          if (digits % 3 != 0) (digits % 3 == 1 ? board.own : board.other) |= bit(square);
          digits /= 3;
        }
        std::uint32_t& row = tied[pattern.first_row + number];
        row = std::min(row, pattern.first_row + image.number(board));
      }
    }
  }
  return tied;
}

/// The network in floating point.
class Model {
 public:
  Model(const std::vector<Sample>& samples, float haste) : layer_pace_(0.006F * haste) {
    Rng rng(1, "weights");
    Layer layer;
    for (float& weight : layer.weights.reshaped())
      weight = (static_cast<float>(rng.below(2001)) / 1000 - 1) * 0.4F;
    for (int unit = 0; unit < Network::hidden; ++unit) {
      // Opposite pairs of units make the model linear to begin with.
      if (unit % 2 == 1) layer.weights.row(unit) = -layer.weights.row(unit - 1);
      layer.outputs[unit] = unit % 2 == 0 ? 0.25F : -0.25F;
    }
    layers_.fill(layer);

    // A row that most boards pick must take small steps, so that a rare one can take large ones.
    constexpr std::size_t stride = 11;
    for (std::size_t at = 0; at < samples.size(); at += stride) {
      for (const std::uint32_t row : rows_of(samples[at].board)) paces_[row] += stride;
    }
    for (float& pace : paces_)
      pace = 0.04F * haste / std::sqrt(1 + pace * 1000 / static_cast<float>(samples.size()));
  }

  [[nodiscard]] Features rows_of(const Board& board) const {
    Features rows = features_of(board);
    for (std::uint32_t& row : rows) __builtin_prefetch(&rows_[row = tied_[row]]);
    return rows;
  }

  void learn(const Sample& sample, const Features& rows, float rate) {
    Inputs inputs = Inputs::Zero();
    for (const std::uint32_t row : rows) inputs += rows_[row];
    Layer& layer = layers_[Network::phase_of(count(sample.board.empty()))];
    const Units units = (layer.weights.lazyProduct(inputs) + layer.biases).cwiseMax(0);
    // Huber's loss: the few boards that are far off do not drag the rest.
    const float limit = 6 / output_discs;
    const float step =
        rate * std::clamp(sample.discs / output_discs - layer.outputs.dot(units), -limit, limit);
    const Units unit_steps = step * layer.outputs.cwiseProduct((units * 1e9F).cwiseMin(1));
    const Inputs input_steps = layer.weights.transpose().lazyProduct(unit_steps);

    const float pace = layer_pace_;
    layer.outputs += pace * step * units;
    layer.biases += pace * unit_steps;
    layer.weights.noalias() += (pace * unit_steps).lazyProduct(inputs.transpose());
    const float decay = rate * 0.001F;
    for (const std::uint32_t row : rows)
      rows_[row] += paces_[row] * (input_steps - decay * rows_[row]);
  }

  [[nodiscard]] std::unique_ptr<Network> rounded() const {
    const auto fixed = [](float value, int bits) { return std::lround(std::ldexp(value, bits)); };
    auto network = std::make_unique<Network>();
    for (std::uint32_t row = 0; row < row_count; ++row) {
      for (int input = 0; input < Network::width; ++input) {
        network->rows[row][input] = static_cast<std::int8_t>(fixed(
            std::clamp(rows_[tied_[row]][input], -largest_row, largest_row), Network::row_bits));
      }
    }
    for (int phase = 0; phase < Network::phases; ++phase) {
      const Layer& from = layers_[phase];
      Network::Layer& to = network->layers[phase];
      for (int unit = 0; unit < Network::hidden; ++unit) {
        to.biases[unit] = fixed(from.biases[unit], Network::row_bits + Network::weight_bits);
        to.outputs[unit] = fixed(from.outputs[unit], Network::weight_bits);
        for (int input = 0; input < Network::width; ++input)
          Network::Layer::weight(to, unit, input) =
              fixed(from.weights(unit, input), Network::weight_bits);
      }
    }
    return network;
  }

 private:
  struct Layer {
    Eigen::Matrix<float, Network::hidden, Network::width> weights;
    Units biases = Units::Constant(0.1F);  // A unit that starts at zero would never learn.
    Units outputs;
  };

  float layer_pace_;
  std::vector<std::uint32_t> tied_ = tied_rows();
  std::vector<Inputs> rows_{row_count, Inputs::Zero()};
  std::vector<float> paces_ = std::vector<float>(row_count);
  std::array<Layer, Network::phases> layers_;
};

}  // namespace

std::unique_ptr<Network> fit(std::vector<Sample> samples, int epochs, float haste) {
  Model model(samples, haste);
  Rng rng(1, "order");
  const double steps = static_cast<double>(samples.size()) * epochs;
  double done = 0;
  for (int epoch = 0; epoch < epochs; ++epoch) {
    rng.shuffle(samples);
    // Each board's rows are fetched while the one before it is learned.
    Features next = model.rows_of(samples.front().board);
    for (std::size_t at = 0; at < samples.size(); ++at) {
      const Features rows =
          std::exchange(next, model.rows_of(samples[(at + 1) % samples.size()].board));
      model.learn(samples[at], rows, static_cast<float>(1 - done++ / steps));
    }
  }
  return model.rounded();
}

}  // namespace ludex::othello
