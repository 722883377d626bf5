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

#if HWY_TARGET == HWY_SCALAR
  // Highway would take one number at a time here, where the compiler can do better.
  [[nodiscard]] int evaluate(const Board& board, Bitboard /*moves*/) const {
    return network_.evaluate(board);
  }

 private:
#else
  /// `moves` are the board's own.
  [[nodiscard]] HWY_NOINLINE int evaluate(const Board& board, Bitboard moves) const {
    const Bitboard replies = moves_of(board.after_pass());
    if ((moves | replies) == 0) return board.final_margin() * one_disc;
    PatternNumbers numbers = numbers_of(board, moves, replies);
    // Reading them back from memory is cheaper than the compiler's way of picking out lanes.
    LUDEX_KEEP_IN_MEMORY(numbers);
    const Network::Phase& phase = network_.by_phase[Network::phase_of(board)];
    View start = load(phase.bias);
    add(network_.by_moves[count(moves)], start);
    add(network_.by_replies[count(replies)], start);
    Inputs inputs = squares_of_views(numbers, start);
    LUDEX_KEEP_IN_MEMORY(inputs);
    return Network::estimate(output(inputs, phase));
  }

 private:
  static constexpr hn::CappedTag<std::int8_t, Network::width> bytes{};
  static constexpr hn::Repartition<std::int16_t, decltype(bytes)> shorts{};
  static constexpr hn::Repartition<std::int32_t, decltype(bytes)> ints{};
  static constexpr std::size_t bytes_at_once = hn::MaxLanes(bytes);
  static constexpr std::size_t parts = Network::width / bytes_at_once;

  using View = std::array<hn::Vec<decltype(bytes)>, parts>;
  struct alignas(64) Inputs : std::array<std::int16_t, Network::width> {};

  /// The mover's place values count once, and the other side's twice.
  template <class Words>
  HWY_INLINE hn::Vec<Words> digits(Words words, const Board& sets, std::size_t at) const {
    auto own = hn::Zero(words);
    auto other = hn::Zero(words);
#pragma GCC unroll 8
    for (int line = 0; line < 8; ++line) {
      own += hn::Load(words, &values_.of(sets.own, line)[at]);
      other += hn::Load(words, &values_.of(sets.other, line)[at]);
    }
    return own + other + other;
  }

  [[nodiscard]] HWY_INLINE PatternNumbers numbers_of(const Board& board, Bitboard moves,
                                                     Bitboard replies) const {
    const hn::RebindToUnsigned<decltype(shorts)> words;
    const hn::CappedTag<std::uint16_t, 16> few;
    PatternNumbers numbers;
    LUDEX_UNROLL_LOADS
    for (std::size_t at = 0; at < numbers.size(); at += hn::MaxLanes(words))
      hn::Store(digits(words, board, at), words, &numbers[at]);
    LUDEX_UNROLL_LOADS
    for (auto at = PatternNumbers::first_with_moves; at < numbers.size(); at += hn::MaxLanes(few)) {
      const auto sum = hn::Load(few, &numbers[at]) + hn::Load(few, &values_.offsets[at]);
      hn::Store(sum - digits(few, {moves, replies}, at), few, &numbers[at]);
    }
    return numbers;
  }

  static HWY_INLINE View load(const Network::Row& row) {
    View view{};
#pragma GCC unroll 4
    for (std::size_t part = 0; part < parts; ++part)
      view[part] = hn::Load(bytes, &row[part * bytes_at_once]);
    return view;
  }

  static HWY_INLINE void add(const Network::Row& row, View& view) {
    const View more = load(row);
#pragma GCC unroll 4
    for (std::size_t part = 0; part < parts; ++part)
      view[part] = hn::SaturatedAdd(view[part], more[part]);
  }

  [[nodiscard]] HWY_INLINE Inputs squares_of_views(const PatternNumbers& numbers,
                                                   const View& start) const {
    const hn::Half<decltype(bytes)> half;
    std::array<hn::Vec<decltype(shorts)>, 2 * parts> sums{};
    for (auto& sum : sums) sum = hn::Zero(shorts);
    LUDEX_UNROLL_LOADS
    for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
      View view = start;
#pragma GCC unroll 16
      for (std::size_t shape = 0; shape < shapes.size(); ++shape)
        add(network_.rows[numbers.row(shape, symmetry)], view);
#pragma GCC unroll 4
      for (std::size_t part = 0; part < parts; ++part) {
        const auto clipped =
            hn::Clamp(view[part], hn::Zero(bytes), hn::Set(bytes, Network::brightest));
        const auto lower = hn::PromoteTo(shorts, hn::LowerHalf(half, clipped));
        const auto upper = hn::PromoteTo(shorts, hn::UpperHalf(half, clipped));
        sums[2 * part] += lower * lower;
        sums[2 * part + 1] += upper * upper;
      }
    }
    Inputs inputs;
#pragma GCC unroll 8
    for (std::size_t at = 0; at < sums.size(); ++at)
      hn::Store(sums[at], shorts, &inputs[at * hn::MaxLanes(shorts)]);
    return inputs;
  }

  static HWY_INLINE int output(const Inputs& inputs, const Network::Phase& phase) {
    const auto pairs = std::bit_cast<std::array<std::int32_t, Network::width / 2> >(inputs);
    auto total = hn::Zero(ints);
    LUDEX_UNROLL_LOADS
    for (int unit = 0; unit < Network::hidden; unit += hn::MaxLanes(ints)) {
      auto sum = hn::Zero(ints);
      auto spare = hn::Zero(ints);
#pragma GCC unroll 32
      for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
        sum = hn::ReorderWidenMulAccumulate(ints, hn::BitCast(shorts, hn::Set(ints, pairs[pair])),
                                            hn::Load(shorts, &phase.weights[pair][2 * unit]), sum,
                                            spare);
      }
      sum = hn::RearrangeToOddPlusEven(sum, spare) + hn::Load(ints, &phase.biases[unit]);
      total += hn::ShiftRight<Network::hidden_shift>(hn::Max(sum, hn::Zero(ints))) *
               hn::Load(ints, &phase.outputs[unit]);
    }
    return hn::GetLane(hn::SumOfLanes(ints, total));
  }

  const PlaceValues& values_ = place_values();
#endif
  const Network& network_;
};

}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
