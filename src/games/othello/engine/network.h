#pragma once

#include "games/othello/engine/patterns.h"

namespace ludex::othello {

/// An estimate of the final margin, in parts of a disc.
inline constexpr int one_disc = 32;
inline constexpr int all_discs = 64 * one_disc;

/// The learned evaluation, laid out as its file is. The rows that a board's features pick are
/// summed, and the sum passes through one hidden layer, of which each phase of the game has its
/// own. Sharing the rows among the phases lets a few million positions train them.
struct Network {
  static constexpr int width = 16;
  static constexpr int hidden = 32;
  static constexpr int phases = 17;
  static constexpr int phase_of(int empties) { return empties / 4; }

  // Integer arithmetic gives the same moves on every processor. These are its binary points.
  static constexpr int row_bits = 6;
  static constexpr int weight_bits = 10;
  static constexpr int hidden_shift = 8;
  static constexpr int output_shift = 9;

  using Row = std::array<std::int8_t, width>;

  struct Layer {
    /// By pair of inputs, then unit, then input: the order in which x86 multiplies and adds.
    std::array<std::array<std::int16_t, 2 * hidden>, width / 2> weights;
    std::array<std::int32_t, hidden> biases;
    std::array<std::int32_t, hidden> outputs;

    static constexpr auto& weight(auto& layer, int unit, int input) {
      return layer.weights[input / 2][2 * unit + input % 2];
    }
  };

  alignas(64) std::array<Layer, phases> layers;
  std::array<Row, row_count> rows;

  /// From the sum of the last layer. No estimate claims as much as a wipe-out.
  static constexpr int estimate(std::int32_t output) {
    return std::clamp(output >> output_shift, 1 - all_discs, all_discs - 1);
  }

  /// For the side to move. Searches use a tuned copy of this.
  [[nodiscard]] int evaluate(const Board& board) const;
};

/// It is mapped from the program's file, so it costs nothing until it is used.
const Network& built_in_network();

}  // namespace ludex::othello
