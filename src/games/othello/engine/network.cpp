#include "games/othello/engine/network.h"

namespace ludex::othello {

int Network::evaluate(const Board& board) const {
  if (board.is_over()) return board.final_margin() * one_disc;
  std::array<int, width> inputs{};
  for (const std::uint32_t row : features_of(board)) {
    for (int input = 0; input < width; ++input) inputs[input] += rows[row][input];
  }
  const Layer& layer = layers[phase_of(count(board.empty()))];
  int output = 0;
  for (int unit = 0; unit < hidden; ++unit) {
    int sum = layer.biases[unit];
    for (int input = 0; input < width; ++input)
      sum += inputs[input] * Layer::weight(layer, unit, input);
    output += (std::max(sum, 0) >> hidden_shift) * layer.outputs[unit];
  }
  return estimate(output);
}

}  // namespace ludex::othello
