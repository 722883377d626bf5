#include "train/model.h"

#include <cmath>

#include "platform/instructions.h"

namespace ludex::othello {
namespace {

// What the network's binary points come to.
constexpr int sum_bits = 2 * Network::row_bits + 1 + Network::weight_bits;
constexpr float output_discs =
    (1 << (sum_bits - Network::hidden_shift + Network::output_bits - Network::output_shift)) /
    static_cast<float>(one_disc);
constexpr float brightest = Network::brightest / static_cast<float>(1 << Network::row_bits);
constexpr float largest_weight = Network::largest_weight >> Network::weight_bits;

constexpr float row_step = 0.0012F;
constexpr float row_decay = 0.01F;
constexpr float layer_step = 0.0008F;
constexpr int full_batch = 256;
/// Huber's loss: the few boards that are further off than this do not drag the rest.
constexpr float worst_error = 8;

template <class Row>
Row in_row_units(const Row& row) {
  return (row * (1 << Network::row_bits)).rint().min(127).max(-127);
}

}  // namespace

struct Model::Lesson {
  explicit Lesson(const Sample& sample)
      : moves(sample.board.moves()),
        replies(sample.board.after_pass().moves()),
        phase(Network::phase_of(sample.board)),
        discs(sample.discs),
        numbers(numbers_of(sample.board, moves, replies)) {}

  void for_each_row(const auto& use) const {
    for (std::size_t at = 0; at < numbers.size(); ++at)
      use(numbers.row(at / symmetry_count, at % symmetry_count));
  }

  Bitboard moves;
  Bitboard replies;
  int phase;
  float discs;
  PatternNumbers numbers;
};

Model::Model() {
  rows_.fill(Row::Zero());
  by_moves_.fill(Row::Zero());
  by_replies_.fill(Row::Zero());
  Rng rng(1, "weights");
  Layer layer = Layer::Zero();
  for (int unit = 0; unit < hidden; unit += 2) {
    for (float& weight : layer.col(unit).head<width>())
      weight = (static_cast<float>(rng.below(2001)) / 1000 - 1) * 0.3F;
    layer(output, unit) = 0.4F;
    // Opposite pairs of units make the layer linear to begin with.
    layer.col(unit + 1) = -layer.col(unit);
  }
  layer.row(bias) = 0.1F;
  phases_.fill({Row::Constant(0.25F), layer});
}

// A row that most boards pick must take small steps, so that a rare one can take large ones.
void Model::set_paces(std::span<const Sample> samples) {
  samples = samples.first(std::min<std::size_t>(samples.size(), 50'000));
  paces_.fill(0);
  for (const Sample& sample : samples)
    Lesson(sample).for_each_row([&](std::size_t row) { ++paces_[row]; });
  for (float& pace : paces_)
    pace = 1 / std::sqrt(1 + 16'000 * pace / static_cast<float>(samples.size()));
}

void Model::learn(std::span<const Sample> samples, Rates rates) {
  if (samples.empty()) return;
  set_paces(samples);
  Lesson lesson(samples.front());
  for (const Sample& sample : samples.subspan(1)) {
    // Each board's rows are fetched while the one before it is learned.
    const Lesson next(sample);
    next.for_each_row([&](std::size_t row) {
      for (int at = 0; at < width; at += 16) __builtin_prefetch(&rows_[row][at], 0, 2);
    });
    learn(std::exchange(lesson, next), rates);
  }
  learn(lesson, rates);
}

void Model::learn(const Lesson& lesson, Rates rates) {
  Phase& phase = phases_[lesson.phase];
  const std::array<Row*, 3> starts{&phase.start, &by_moves_[count(lesson.moves)],
                                   &by_replies_[count(lesson.replies)]};
  std::array<Row, symmetry_count> views;
  Row inputs = Row::Zero();
  for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
    Row view = *starts[0] + *starts[1] + *starts[2];
    for (std::size_t shape = 0; shape < shapes.size(); ++shape)
      view += rows_[lesson.numbers.row(shape, symmetry)];
    // Sums seldom reach the limits of a byte, so those are left out here.
    view = view.max(0);
    inputs += view.min(brightest).square() * 0.5F;
    // A clipped value has no slope.
    views[symmetry] = view.min((brightest - view).max(0) * 1e9F);
  }
  Eigen::Array<float, 1, hidden> units;
  for (int unit = 0; unit < hidden; ++unit)
    units[unit] = (phase.layer.col(unit).head<width>() * inputs).sum();
  units = (units + phase.layer.row(bias)).max(0);
  const float estimate = (units * phase.layer.row(output)).sum() * output_discs;
  const float error = std::clamp((lesson.discs - estimate) / worst_error, -1.0F, 1.0F);

  Row input_slopes = Row::Zero();
  for (int unit = 0; unit < hidden; ++unit) {
    const float slope = static_cast<float>(units[unit] > 0) * error * phase.layer(output, unit);
    input_slopes += slope * phase.layer.col(unit).head<width>();
    phase.slope.col(unit).head<width>() += slope * inputs;
    phase.slope(bias, unit) += slope;
    phase.slope(output, unit) += error * units[unit];
  }
  if (++phase.batch_size == full_batch) phase.take_step(rates.layers);

  mean_square_ += 1e-4F * ((views[0] * input_slopes).square().mean() - mean_square_);
  input_slopes *= rates.rows * row_step / std::sqrt(mean_square_);
  const float decay = rates.rows * row_step * row_decay;
  Row all_steps = Row::Zero();
  for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
    const Row step = views[symmetry] * input_slopes;
    all_steps += step;
    for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
      const std::size_t row = lesson.numbers.row(shape, symmetry);
      rows_[row] += paces_[row] * (step - decay * rows_[row]);
    }
  }
  for (Row* start : starts) *start += 0.01F * all_steps;
}

void Model::Phase::take_step(float rate) {
  mean_slope += 0.1F * (slope - mean_slope);
  // The constant keeps an idle weight's sums from becoming so small that arithmetic slows down.
  mean_slope += 1e-12F;
  mean_square += 0.01F * (slope.square() + 1e-8F - mean_square);
  layer += rate * layer_step * mean_slope * mean_square.rsqrt();
  layer = layer.min(largest_weight).max(-largest_weight);
  slope.setZero();
  batch_size = 0;
}

void Model::round_rows() {
  const auto round = [](Row& row) { row = in_row_units(row) / (1 << Network::row_bits); };
  std::ranges::for_each(rows_, round);
  std::ranges::for_each(by_moves_, round);
  std::ranges::for_each(by_replies_, round);
  for (Phase& phase : phases_) round(phase.start);
}

void Model::round_into(Network& network) const {
  const auto round_row = [](const Row& from, Network::Row& to) {
    Eigen::Map<Eigen::Array<std::int8_t, width, 1>>(to.data()) =
        in_row_units(from).cast<std::int8_t>();
  };
  const auto fixed = [](float value, int bits) { return std::lround(std::ldexp(value, bits)); };
  for (std::size_t row = 0; row < rows_.size(); ++row) round_row(rows_[row], network.rows[row]);
  for (std::size_t moves = 0; moves < by_moves_.size(); ++moves) {
    round_row(by_moves_[moves], network.by_moves[moves]);
    round_row(by_replies_[moves], network.by_replies[moves]);
  }
  for (int phase = 0; phase < Network::phases; ++phase) {
    const Layer& from = phases_[phase].layer;
    Network::Phase& to = network.by_phase[phase];
    round_row(phases_[phase].start, to.bias);
    for (int unit = 0; unit < hidden; ++unit) {
      to.biases[unit] = fixed(from(bias, unit), sum_bits);
      to.outputs[unit] = fixed(from(output, unit), Network::output_bits);
      for (int input = 0; input < width; ++input)
        Network::Phase::weight(to, unit, input) = fixed(from(input, unit), Network::weight_bits);
    }
  }
}

}  // namespace ludex::othello
