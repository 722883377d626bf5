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

  /// `moves` are the board's own.
  [[nodiscard]] HWY_NOINLINE int evaluate(const Board& board, Bitboard moves) const {
    const Bitboard replies = moves_of(board.after_pass());
    if ((moves | replies) == 0) return board.final_margin() * one_disc;
    const int empties = count(board.empty());
    PatternNumbers numbers = numbers_of(board);
    // Reading them back from memory is cheaper than the compiler's way of picking out lanes.
    LUDEX_KEEP_IN_MEMORY(numbers);
    Inputs inputs = sum_of_rows(numbers, {own_moves_row + count(moves),
                                          other_moves_row + count(replies), empties_row + empties});
    LUDEX_KEEP_IN_MEMORY(inputs);
    return Network::estimate(output(inputs, network_.layers[Network::phase_of(empties)]));
  }

 private:
  struct alignas(32) Inputs : std::array<std::int16_t, Network::width> {};
  using CountRows = std::array<std::uint32_t, 3>;

#if HWY_TARGET == HWY_SCALAR
  // Highway would take one number at a time here, where the compiler can do better.

  [[nodiscard]] HWY_INLINE PatternNumbers numbers_of(const Board& board) const {
    PatternNumbers numbers{};
    for (int line = 0; line < 8; ++line) {
      const PatternNumbers& own = row_numbers_[line][board.own >> 8 * line & 255];
      const PatternNumbers& other = row_numbers_[line][board.other >> 8 * line & 255];
      for (std::size_t at = 0; at < numbers.size(); ++at) numbers[at] += own[at] + 2 * other[at];
    }
    return numbers;
  }

  [[nodiscard]] HWY_INLINE Inputs sum_of_rows(const PatternNumbers& numbers,
                                              const CountRows& counts) const {
    Inputs sum{};
    const auto add = [&](const Network::Row& row) {
#pragma GCC unroll 1
      for (int input = 0; input < Network::width; ++input) sum[input] += row[input];
    };
    for (const std::uint32_t row : counts) add(network_.rows[row]);
    for (std::size_t at = 0; at < patterns.size(); ++at)
      add(network_.rows[patterns[at].first_row + numbers[at]]);
    return sum;
  }

  static HWY_INLINE int output(const Inputs& inputs, const Network::Layer& layer) {
    std::array sums = layer.biases;
    for (int input = 0; input < Network::width; input += 2) {
      for (int unit = 0; unit < Network::hidden; ++unit) {
        sums[unit] += inputs[input] * layer.weights[input / 2][2 * unit] +
                      inputs[input + 1] * layer.weights[input / 2][2 * unit + 1];
      }
    }
    int total = 0;
    for (int unit = 0; unit < Network::hidden; ++unit)
      total += (std::max(sums[unit], 0) >> Network::hidden_shift) * layer.outputs[unit];
    return total;
  }

#else

  static constexpr hn::CappedTag<std::int16_t, Network::width> shorts{};
  static constexpr hn::Repartition<std::int32_t, decltype(shorts)> ints{};
  static constexpr int shorts_at_once = hn::MaxLanes(shorts);

  [[nodiscard]] HWY_INLINE PatternNumbers numbers_of(const Board& board) const {
    const hn::RebindToUnsigned<decltype(shorts)> words;
    PatternNumbers numbers;
    LUDEX_UNROLL_LOADS
    for (std::size_t at = 0; at < numbers.size(); at += shorts_at_once) {
      auto own = hn::Zero(words);
      auto other = hn::Zero(words);
#pragma GCC unroll 8
      for (int line = 0; line < 8; ++line) {
        own += hn::Load(words, &row_numbers_[line][board.own >> 8 * line & 255][at]);
        other += hn::Load(words, &row_numbers_[line][board.other >> 8 * line & 255][at]);
      }
      hn::Store(own + other + other, words, &numbers[at]);
    }
    return numbers;
  }

  using Sum = std::array<hn::Vec<decltype(shorts)>, Network::width / shorts_at_once>;

  HWY_INLINE void add_row(std::size_t index, Sum& sum) const {
    const hn::Rebind<std::int8_t, decltype(shorts)> bytes;
#pragma GCC unroll 2
    for (std::size_t part = 0; part < sum.size(); ++part) {
      sum[part] +=
          hn::PromoteTo(shorts, hn::Load(bytes, &network_.rows[index][part * shorts_at_once]));
      // Or the compiler loads all the rows first, and runs out of registers.
      LUDEX_KEEP_IN_VECTOR_REGISTER(sum[part]);
    }
  }

  [[nodiscard]] HWY_INLINE Inputs sum_of_rows(const PatternNumbers& numbers,
                                              const CountRows& counts) const {
    static_assert(patterns.size() % 2 == 0);
    Sum even{};
    for (auto& part : even) part = hn::Zero(shorts);
    Sum odd = even;
    add_row(counts[0], even);
    add_row(counts[1], odd);
    add_row(counts[2], even);
    LUDEX_UNROLL_LOADS
    for (std::size_t at = 0; at < patterns.size(); at += 2) {
      add_row(std::size_t{patterns[at].first_row} + numbers[at], even);
      add_row(std::size_t{patterns[at + 1].first_row} + numbers[at + 1], odd);
    }
    Inputs inputs;
    for (std::size_t part = 0; part < even.size(); ++part)
      hn::Store(even[part] + odd[part], shorts, &inputs[part * shorts_at_once]);
    return inputs;
  }

  static HWY_INLINE int output(const Inputs& inputs, const Network::Layer& layer) {
    const auto pairs = std::bit_cast<std::array<std::int32_t, Network::width / 2> >(inputs);
    auto total = hn::Zero(ints);
    LUDEX_UNROLL_LOADS
    for (int unit = 0; unit < Network::hidden; unit += shorts_at_once / 2) {
      auto sum = hn::Zero(ints);
      auto spare = hn::Zero(ints);
#pragma GCC unroll 8
      for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
        sum = hn::ReorderWidenMulAccumulate(ints, hn::BitCast(shorts, hn::Set(ints, pairs[pair])),
                                            hn::Load(shorts, &layer.weights[pair][2 * unit]), sum,
                                            spare);
      }
      sum = hn::RearrangeToOddPlusEven(sum, spare) + hn::Load(ints, &layer.biases[unit]);
      total += hn::ShiftRight<Network::hidden_shift>(hn::Max(sum, hn::Zero(ints))) *
               hn::Load(ints, &layer.outputs[unit]);
    }
    return hn::GetLane(hn::SumOfLanes(ints, total));
  }

#endif

  const RowNumbers& row_numbers_ = row_numbers();
  const Network& network_;
};

}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
