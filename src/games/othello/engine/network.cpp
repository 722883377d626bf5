#include "games/othello/engine/network.h"

namespace ludex::othello {
namespace {

/// Bytes in wider numbers, in which compilers vectorise the limits well.
using View = std::array<std::int16_t, Network::width>;

void add(const Network::Row& row, View& view) {
#pragma GCC unroll 1  // Unrolled first, it would not be vectorised.
  for (int at = 0; at < Network::width; ++at)
    view[at] = std::clamp<std::int16_t>(view[at] + row[at], -128, 127);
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
  int output = 0;
  for (int unit = 0; unit < hidden; ++unit) {
    int sum = phase.biases[unit];
    for (int input = 0; input < width; ++input)
      sum += inputs[input] * Phase::weight(phase, unit, input);
    output += (std::max(sum, 0) >> hidden_shift) * phase.outputs[unit];
  }
  return estimate(output);
}

}  // namespace ludex::othello
