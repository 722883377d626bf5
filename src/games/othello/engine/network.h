#pragma once

#include "games/othello/engine/patterns.h"

namespace ludex::othello {

/// An estimate of the final margin, in parts of a disc.
inline constexpr int one_disc = 32;
inline constexpr int all_discs = 64 * one_disc;

/// The learned evaluation, laid out as its file is. It takes eight views of a board, one for each
/// symmetry. A view is the sum of the rows that its shapes pick, so it knows which patterns meet
/// at one corner. The views are clipped, squared and added up, and then pass through a small
/// hidden layer, of which each phase of the game has its own.
struct Network {
  static constexpr int width = 64;
  static constexpr int hidden = 16;
  static constexpr int phases = 57;
  static constexpr int phase_of(const Board& board) {
    return std::min(count(board.empty()), phases - 1);
  }

  // Integer arithmetic gives the same moves on every processor. These are its binary points.
  static constexpr int row_bits = 6;
  static constexpr int weight_bits = 9;
  static constexpr int hidden_shift = 12;
  static constexpr int output_bits = 10;
  static constexpr int output_shift = 10;
  // With these, the squares of eight views fit in 16 bits, and a unit's sum in 32.
  static constexpr int brightest = 63;
  static constexpr int largest_weight = 1024;

  /// A view is summed in bytes too, which stop at their limits.
  struct alignas(64) Row : std::array<std::int8_t, width> {};

  struct Phase {
    Row bias;
    /// By pair of inputs, then unit, then input: the order in which x86 multiplies and adds.
    std::array<std::array<std::int16_t, 2 * hidden>, width / 2> weights;
    std::array<std::int32_t, hidden> biases;
    std::array<std::int32_t, hidden> outputs;

    static constexpr auto& weight(auto& phase, int unit, int input) {
      return phase.weights[input / 2][2 * unit + input % 2];
    }
  };

  std::array<Phase, phases> by_phase;
  // Every view begins with these two and the phase's bias.
  std::array<Row, 64> by_moves;
  std::array<Row, 64> by_replies;
  std::array<Row, first_rows.back()> rows;

  /// From the sum of the last layer. No estimate claims as much as a wipe-out.
  static constexpr int estimate(std::int32_t output) {
    return std::clamp(output >> output_shift, 1 - all_discs, all_discs - 1);
  }

  /// For the side to move. Searches use a tuned copy of this where there are vectors.
  [[nodiscard]] int evaluate(const Board& board) const;
};

/// It is mapped from the program's file, so it costs nothing until it is used.
const Network& built_in_network();

}  // namespace ludex::othello
