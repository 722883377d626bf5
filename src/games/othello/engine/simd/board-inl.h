// The rules of board.h for one board, with its four lines in the lanes of one vector or several,
// or else looked up in tables.
#if defined(LUDEX_ENGINE_BOARD_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LUDEX_ENGINE_BOARD_INL_H
#undef LUDEX_ENGINE_BOARD_INL_H
#else
#define LUDEX_ENGINE_BOARD_INL_H
#endif

#include "games/othello/engine/lines.h"
#include "games/othello/rules/simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ludex::othello::HWY_NAMESPACE {

#if LUDEX_SHIFTS_LANES_APART

inline constexpr hn::CappedTag<std::uint64_t, 4> lines;
using Lines = hn::Vec<decltype(lines)>;
inline constexpr std::size_t lines_at_once = hn::MaxLanes(lines);

HWY_INLINE Bitboard joined(Lines sets) {
#if HWY_MAX_BYTES == 16
  return hn::GetLane(sets | hn::Shuffle01(sets));
#else
  const hn::Full128<std::uint64_t> pair;
  const auto halves = hn::LowerHalf(pair, sets) | hn::UpperHalf(pair, sets);
  return hn::GetLane(halves | hn::Shuffle01(halves));
#endif
}

HWY_INLINE Bitboard moves_of(const Board& board) {
  const Lines own = hn::Set(lines, board.own);
  Lines ends = hn::Zero(lines);
#pragma GCC unroll 4
  for (std::size_t line = 0; line < 4; line += lines_at_once) {
    const Lines step = hn::Load(lines, &line_steps[line]);
    const Lines discs = hn::Set(lines, board.other) & hn::Load(lines, &line_interiors[line]);
    const Lines pairs_up = discs & (discs << step);
    const Lines pairs_down = pairs_up >> step;
    Lines up = discs & (own << step);
    Lines down = discs & (own >> step);
    up |= discs & (up << step);
    down |= discs & (down >> step);
    for (int twice = 0; twice < 2; ++twice) {
      up |= pairs_up & (up << (step + step));
      down |= pairs_down & (down >> (step + step));
    }
    ends |= (up << step) | (down >> step);
  }
  return joined(ends) & board.empty();
}

/// The highest square of each set, and those below it on its line.
HWY_INLINE Lines shadow_of(Lines sets, [[maybe_unused]] Lines step) {
#if HWY_TARGET == HWY_AVX3
  // Every processor with AVX-512 has this, but Highway 1.0 does not offer it.
  LUDEX_COUNT_LEADING_ZEROS(sets);
  return hn::Set(lines, ~Bitboard{}) >> sets;
#else
  sets |= sets >> step;
  sets |= sets >> (step + step);
  return sets | (sets >> hn::ShiftLeft<2>(step));
#endif
}

HWY_INLINE Bitboard flips_of(const Board& board, Square square) {
  const Rays& ray = rays[static_cast<int>(square)];
  const Lines own = hn::Set(lines, board.own);
  const Lines other = hn::Set(lines, board.other);
  Lines flips = hn::Zero(lines);
#pragma GCC unroll 4
  for (std::size_t line = 0; line < 4; line += lines_at_once) {
    // Upwards, a subtraction finds the first square that is not the other side's.
    const Lines up = hn::Load(lines, &ray.up[line]);
    const Lines stops = hn::AndNot(other, up);
    const Lines reach = (stops ^ (stops - hn::Set(lines, 1))) & up;
    flips |= unless_zero(reach & own, reach & other);

    // Downwards, that square casts a shadow over the rest.
    const Lines step = hn::Load(lines, &line_steps[line]);
    const Lines down = hn::Load(lines, &ray.down[line]);
    const Lines run = hn::AndNot(shadow_of(hn::AndNot(other, down), step), down);
    flips |= unless_zero(run & ((own & down) << step), run);
  }
  return joined(flips);
}

#else

HWY_INLINE Bitboard moves_of(const Board& board) {
  return hn::GetLane(moves_of(Boards{each(board.own), each(board.other)}));
}

HWY_INLINE Bitboard flips_of(const Board& board, Square square) {
  return look_up_flips(board, square);
}

#endif

HWY_INLINE Board after(const Board& board, Square square, Bitboard flips) {
  return {board.other ^ flips, board.own ^ flips ^ bit(square)};
}

HWY_INLINE Board after(const Board& board, Square square) {
  return after(board, square, flips_of(board, square));
}

}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
