// The rules of board.h on vectors that hold a different board in each lane.
// Highway compiles this once for each instruction set, which the toggled guard allows.
#if defined(LUDEX_OTHELLO_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LUDEX_OTHELLO_LANES_INL_H
#undef LUDEX_OTHELLO_LANES_INL_H
#else
#define LUDEX_OTHELLO_LANES_INL_H
#endif

#include <hwy/highway.h>

#include <cstring>

#include "games/othello/rules/board.h"
#include "platform/instructions.h"

// A source file that checks has_vector_popcount() may say so. Its code has a namespace of its own.
#ifndef LUDEX_HAS_VECTOR_POPCOUNT
#define LUDEX_HAS_VECTOR_POPCOUNT 0
#endif
#define LUDEX_LANES HWY_CONCAT(lanes_, LUDEX_HAS_VECTOR_POPCOUNT)

// Whether one instruction shifts several lanes, each by a distance of its own.
#define LUDEX_SHIFTS_LANES_APART (HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_WASM)

HWY_BEFORE_NAMESPACE();
namespace ludex::othello::HWY_NAMESPACE {
inline namespace LUDEX_LANES {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<std::uint64_t, 8>;
using Vector = hn::Vec<Tag>;
inline constexpr Tag tag;
inline constexpr std::size_t lane_count = hn::MaxLanes(tag);

struct Boards {
  Vector own;
  Vector other;
};

/// One member of many boards, laid out for vectors to load.
template <std::size_t Size>
struct alignas(64) Column : std::array<std::uint64_t, Size> {
  [[nodiscard]] HWY_INLINE Vector load(std::size_t at) const { return hn::Load(tag, &(*this)[at]); }
  HWY_INLINE void store(std::size_t at, Vector lanes) { hn::Store(lanes, tag, &(*this)[at]); }
};

HWY_INLINE Vector each(std::uint64_t value) { return hn::Set(tag, value); }
/// A byte for each lane, the lowest first. Only `mask` is kept of each.
HWY_INLINE Vector spread(std::uint64_t bytes, std::uint64_t mask) {
#if HWY_TARGET == HWY_WASM
  return hn::InsertLane(each(bytes), 1, bytes >> 8) & each(mask);
#else
  alignas(64) static constexpr std::array<std::uint64_t, 8> places{0, 8, 16, 24, 32, 40, 48, 56};
  return (each(bytes) >> hn::Load(tag, places.data())) & each(mask);
#endif
}
HWY_INLINE Vector spread_from(const std::uint8_t* eight_bytes, std::uint64_t mask) {
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, eight_bytes, sizeof bytes);
  return spread(bytes, mask);
}

/// As take_first(), but an empty set gives some square, at no cost of a branch.
HWY_INLINE std::uint8_t take_any_first(Bitboard& set) {
  const auto square = static_cast<std::uint8_t>(__builtin_ctzll(set | Bitboard{1} << 63));
  set &= set - 1;
  return square;
}

HWY_INLINE auto is_zero(Vector lanes) { return hn::Eq(lanes, hn::Zero(tag)); }

/// The lanes of `value` where `test` is not zero.
template <class Lanes>
HWY_INLINE Lanes unless_zero(Lanes test, Lanes value) {
#if HWY_TARGET == HWY_SCALAR
  // A choice would become a branch, which cannot be foreseen.
  return value & each(-static_cast<std::uint64_t>(hn::GetLane(test) != 0));
#else
  return hn::IfThenZeroElse(hn::Eq(test, hn::Zero(hn::DFromV<Lanes>())), value);
#endif
}

template <int Direction>
HWY_INLINE Vector step(Vector set) {
  if constexpr (Direction > 0) {
    return hn::ShiftLeft<Direction>(set);
  } else {
    return hn::ShiftRight<-Direction>(set);
  }
}

/// As in board.h, but it covers the last four of a run's six squares two at a time.
template <int Direction>
HWY_INLINE Vector runs(Vector from, Vector discs) {
  const Vector pairs = discs & step<Direction>(discs);
  Vector run = discs & step<Direction>(from);
  run |= discs & step<Direction>(run);
  run |= pairs & step<2 * Direction>(run);
  return run | (pairs & step<2 * Direction>(run));
}

template <int Direction>
HWY_INLINE Vector run_ends(Vector from, Vector discs) {
  return step<Direction>(runs<Direction>(from, discs));
}

HWY_INLINE Vector moves_of(Boards boards) {
  const auto [own, other] = boards;
  const Vector inner = other & each(inner_columns);
  // Along a row, an addition's carry travels the whole run at once.
  const Vector ends = (inner + (inner & step<1>(own))) | run_ends<-1>(own, inner) |
                      run_ends<8>(own, other) | run_ends<-8>(own, other) | run_ends<7>(own, inner) |
                      run_ends<-7>(own, inner) | run_ends<9>(own, inner) | run_ends<-9>(own, inner);
  return hn::AndNot(own | other, ends);
}

/// The ray up to and including its first square outside `discs`, if that square is `own`.
/// A ray runs towards the higher bits, where a subtraction's borrow finds that square.
HWY_INLINE Vector closed_part(Vector ray, Vector own, Vector discs) {
  const Vector stops = hn::AndNot(discs, ray);
  const Vector part = (stops ^ (stops - each(1))) & ray;
  return unless_zero(part & own, part);
}

/// The closed parts of the three rays that lead down the board.
HWY_INLINE Vector closed_below(Boards boards, Vector square) {
  const Vector inner = boards.other & each(inner_columns);
  return closed_part(each(0x0102040810204080) << square, boards.own, inner) |
         closed_part(each(0x0101010101010100) << square, boards.own, boards.other) |
         closed_part(each(0x8040201008040200) << square, boards.own, inner);
}

HWY_INLINE Vector upside_down(Vector set) {
#if HWY_TARGET == HWY_SCALAR
  return each(__builtin_bswap64(hn::GetLane(set)));
#elif HWY_TARGET == HWY_WASM
  return Vector{LUDEX_REVERSE_BYTES(set)};
#else
  alignas(16) static constexpr std::array<std::uint64_t, 2> rows{0x0001020304050607,
                                                                 0x08090a0b0c0d0e0f};
  return hn::TableLookupBytes(set, hn::LoadDup128(tag, rows.data()));
#endif
}

HWY_INLINE Vector flips_of(Boards boards, Vector square) {
  const Vector inner = boards.other & each(inner_columns);
  const Vector left = runs<-1>(each(1) << square, inner);
  const Boards mirrored{upside_down(boards.own), upside_down(boards.other)};
  const Vector closed = unless_zero(step<-1>(left) & boards.own, left) |
                        closed_part(each(0xfe) << square, boards.own, inner) |
                        closed_below(boards, square) |
                        upside_down(closed_below(mirrored, square ^ each(56)));
  return closed & boards.other;
}

/// The boards for the other side, after a legal move in each lane.
HWY_INLINE Boards after(Boards boards, Vector square) {
  const Vector flipped = flips_of(boards, square);
  return {boards.other ^ flipped, boards.own | flipped | (each(1) << square)};
}

HWY_INLINE Vector count_of(Vector set) {
#if HWY_TARGET == HWY_SCALAR
  return each(count(hn::GetLane(set)));
#elif HWY_TARGET == HWY_WASM
  const Vector halves{LUDEX_COUNT_BITS(set)};
  return step<-32>(halves + step<32>(halves));
#elif HWY_TARGET == HWY_AVX3 && LUDEX_HAS_VECTOR_POPCOUNT
  LUDEX_COUNT_LANE_BITS(set);
  return set;
#else
  return hn::SumsOf8(hn::PopulationCount(hn::BitCast(hn::Repartition<std::uint8_t, Tag>(), set)));
#endif
}

}  // namespace LUDEX_LANES
}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
