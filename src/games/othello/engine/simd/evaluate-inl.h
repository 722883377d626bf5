// Network::evaluate(), in vectors.
#if defined(LUDEX_ENGINE_EVALUATE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LUDEX_ENGINE_EVALUATE_INL_H
#undef LUDEX_ENGINE_EVALUATE_INL_H
#else
#define LUDEX_ENGINE_EVALUATE_INL_H
#endif

#include "games/othello/engine/network.h"
#include "games/othello/engine/simd/board-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ludex::othello::HWY_NAMESPACE {

class Evaluator {
 public:
  explicit Evaluator(const Network& network) : network_(network) {}

#if HWY_TARGET == HWY_AVX2

  /// `moves` are the board's own.
  [[nodiscard]] HWY_NOINLINE int evaluate(const Board& board, Bitboard moves) const {
    const Bitboard replies = moves_of(board.after_pass());
    if ((moves | replies) == 0) return board.final_margin() * one_disc;
    const int empties = count(board.empty());
    const PatternNumbers numbers = numbers_of(board);
    std::array sums{row(own_moves_row + count(moves)) + row(empties_row + empties),
                    row(other_moves_row + count(replies))};
#pragma GCC unroll 46
    for (std::size_t at = 0; at < patterns.size(); ++at) {
      sums[at % 2] = sums[at % 2] + row(std::size_t{patterns[at].first_row} + numbers[at]);
      // Or the compiler loads all the rows first, and runs out of registers.
      asm("" : "+x"(sums[at % 2].raw));
    }
    return Network::estimate(
        output(sums[0] + sums[1], network_.layers[Network::phase_of(empties)]));
  }

 private:
  static constexpr hn::Full256<std::int16_t> shorts{};
  static constexpr hn::Full256<std::int32_t> ints{};

  [[nodiscard]] HWY_INLINE hn::Vec256<std::int16_t> row(std::size_t index) const {
    return hn::PromoteTo(shorts, hn::Load(hn::Full128<std::int8_t>(), network_.rows[index].data()));
  }

  [[nodiscard]] HWY_INLINE PatternNumbers numbers_of(const Board& board) const {
    const hn::Full256<std::uint16_t> words;
    PatternNumbers numbers;
#pragma GCC unroll 3
    for (std::size_t at = 0; at < numbers.size(); at += 16) {
      auto own = hn::Zero(words);
      auto other = hn::Zero(words);
#pragma GCC unroll 8
      for (int line = 0; line < 8; ++line) {
        own = own + hn::Load(words, &row_numbers_[line][board.own >> 8 * line & 255][at]);
        other = other + hn::Load(words, &row_numbers_[line][board.other >> 8 * line & 255][at]);
      }
      hn::Store(own + other + other, words, &numbers[at]);
    }
    // Reading them back from memory is cheaper than the compiler's way of picking out lanes.
    asm("" : "+m"(numbers));
    return numbers;
  }

  static HWY_INLINE int output(hn::Vec256<std::int16_t> inputs, const Network::Layer& layer) {
    alignas(32) std::array<std::int32_t, Network::width / 2> pairs;
    hn::Store(hn::BitCast(ints, inputs), ints, pairs.data());
    asm("" : "+m"(pairs));
    auto total = hn::Zero(ints);
#pragma GCC unroll 4
    for (int unit = 0; unit < Network::hidden; unit += 8) {
      auto sum = hn::Load(ints, &layer.biases[unit]);
      auto spare = hn::Zero(ints);
#pragma GCC unroll 8
      for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
        sum = hn::ReorderWidenMulAccumulate(ints, hn::BitCast(shorts, hn::Set(ints, pairs[pair])),
                                            hn::Load(shorts, &layer.weights[pair][2 * unit]), sum,
                                            spare);
      }
      total = total + hn::ShiftRight<Network::hidden_shift>(hn::Max(sum + spare, hn::Zero(ints))) *
                          hn::Load(ints, &layer.outputs[unit]);
    }
    return hn::GetLane(hn::SumOfLanes(ints, total));
  }

  const RowNumbers& row_numbers_ = row_numbers();

#else

  [[nodiscard]] int evaluate(const Board& board, Bitboard /*moves*/) const {
    return network_.evaluate(board);
  }

 private:

#endif

  const Network& network_;
};

}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
