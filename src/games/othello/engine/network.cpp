#include "games/othello/engine/network.h"

namespace ludex::othello {
namespace {

/// Bytes in wider numbers, in which compilers vectorise the limits well.
using View = std::array<std::int16_t, Network::width>;

// Inlined, its loop would not be vectorised.
[[gnu::noinline]] void add(const Network::Row& row, View& view) {
  const Network::Row copy = row;  // Bytes might otherwise overlap the view.
  for (int at = 0; at < Network::width; ++at) {
    const auto sum = static_cast<std::int16_t>(view[at] + copy[at]);
    view[at] = std::clamp<std::int16_t>(sum, -128, 127);
  }
}

}  // namespace

int Network::evaluate(const Board& board) const {
  if (board.is_over()) return board.final_margin() * one_disc;
  const Bitboard moves = board.moves();
  const Bitboard replies = board.after_pass().moves();
  const PatternNumbers numbers = numbers_of(board, moves, replies);
  const Phase& phase = by_phase[phase_of(board)];
  View start{};
  for (const Row* row : {&phase.bias, &by_moves[count(moves)], &by_replies[count(replies)]})
    add(*row, start);
  std::array<std::int16_t, width> inputs{};
  for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
    View view = start;
    for (std::size_t shape = 0; shape < shapes.size(); ++shape)
      add(rows[numbers.row(shape, symmetry)], view);
    for (int input = 0; input < width; ++input) {
      const std::int16_t clipped = std::clamp<std::int16_t>(view[input], 0, brightest);
      inputs[input] += clipped * clipped;
    }
  }
  std::array sums = phase.biases;
  for (int input = 0; input < width; input += 2) {
#pragma GCC unroll 1
    for (int unit = 0; unit < hidden; ++unit) {
      sums[unit] += inputs[input] * Phase::weight(phase, unit, input) +
                    inputs[input + 1] * Phase::weight(phase, unit, input + 1);
    }
  }
  int output = 0;
  for (int unit = 0; unit < hidden; ++unit)
    output += (std::max(sums[unit], 0) >> hidden_shift) * phase.outputs[unit];
  return estimate(output);
}

}  // namespace ludex::othello
