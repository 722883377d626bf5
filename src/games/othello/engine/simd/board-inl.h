// The rules of board.h for one board, with its four lines in the lanes of a vector.
#if defined(LUDEX_ENGINE_BOARD_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LUDEX_ENGINE_BOARD_INL_H
#undef LUDEX_ENGINE_BOARD_INL_H
#else
#define LUDEX_ENGINE_BOARD_INL_H
#endif

#include <hwy/highway.h>

#include <limits>

#include "games/othello/engine/geometry.h"

HWY_BEFORE_NAMESPACE();
namespace ludex::othello::HWY_NAMESPACE {

#if HWY_TARGET == HWY_AVX2

namespace hn = hwy::HWY_NAMESPACE;

using Lines = hn::Vec256<std::uint64_t>;
inline constexpr hn::Full256<std::uint64_t> lines;

HWY_INLINE Lines load(const PerLine& values) { return hn::Load(lines, values.data()); }

HWY_INLINE Bitboard joined(Lines sets) {
  const hn::Full128<std::uint64_t> pair;
  const auto halves = hn::LowerHalf(pair, sets) | hn::UpperHalf(pair, sets);
  return hn::GetLane(halves | hn::Shuffle01(halves));
}

HWY_INLINE Bitboard moves_of(const Board& board) {
  const Lines step = load(line_steps);
  const Lines own = hn::Set(lines, board.own);
  const Lines discs = hn::Set(lines, board.other) & load(line_interiors);
  const Lines pairs_up = discs & (discs << step);
  const Lines pairs_down = pairs_up >> step;
  Lines up = discs & (own << step);
  Lines down = discs & (own >> step);
  up = up | (discs & (up << step));
  down = down | (discs & (down >> step));
  for (int twice = 0; twice < 2; ++twice) {
    up = up | (pairs_up & (up << (step + step)));
    down = down | (pairs_down & (down >> (step + step)));
  }
  return joined((up << step) | (down >> step)) & board.empty();
}

HWY_INLINE Bitboard flips_of(const Board& board, Square square) {
  const Rays& ray = rays[static_cast<int>(square)];
  const Lines step = load(line_steps);
  const Lines own = hn::Set(lines, board.own);
  const Lines other = hn::Set(lines, board.other);
  const Lines none = hn::Zero(lines);

  // Upwards, a subtraction finds the first square that is not the other side's.
  const Lines stops = hn::AndNot(other, load(ray.up));
  const Lines reach = (stops ^ (stops - hn::Set(lines, 1))) & load(ray.up);
  const Lines up = hn::IfThenZeroElse((reach & own) == none, reach & other);

  // Downwards, that square casts a shadow over the rest.
  Lines shadow = hn::AndNot(other, load(ray.down));
  shadow = shadow | (shadow >> step);
  shadow = shadow | (shadow >> (step + step));
  shadow = shadow | (shadow >> hn::ShiftLeft<2>(step));
  const Lines run = hn::AndNot(shadow, load(ray.down));
  return joined(up | hn::IfThenZeroElse((run & ((own & load(ray.down)) << step)) == none, run));
}

#else

HWY_INLINE Bitboard moves_of(const Board& board) { return board.moves(); }
HWY_INLINE Bitboard flips_of(const Board& board, Square square) { return board.flips(square); }

#endif

HWY_INLINE Board after(const Board& board, Square square, Bitboard flips) {
  return {board.other ^ flips, board.own ^ flips ^ bit(square)};
}

HWY_INLINE Board after(const Board& board, Square square) {
  return after(board, square, flips_of(board, square));
}

/// A move with what follows it. The lowest rank is searched first.
struct Child {
  Board board;
  Bitboard moves;
  Square move;
  int rank;
};

class Children {
 public:
  HWY_INLINE Children(const Board& board, Bitboard moves) {
    // Two short loops overlap better in the processor than one long chain.
    for (; moves != 0; ++size_) {
      Child& child = items_[size_];
      child.move = take_first(moves);
      const Board next = after(board, child.move);
      child.board.own = next.own;
      child.board.other = next.other;
    }
    for (Child& child : *this) child.moves = moves_of(child.board);
  }

  HWY_INLINE Child* begin() { return items_.data(); }
  HWY_INLINE Child* end() { return items_.data() + size_; }
  [[nodiscard]] HWY_INLINE bool empty() const { return size_ == 0; }
  HWY_INLINE void put_back(const Child& child) { items_[size_++] = child; }

  /// Most searches stop after a move or two, so this beats sorting.
  HWY_INLINE Child take_best() {
    int least = std::numeric_limits<int>::max();
    for (int at = 0; at < size_; ++at) least = std::min(least, items_[at].rank * 64 + at);
    Child& best = items_[least & 63];
    const Child taken = best;
    if (--size_ != (least & 63)) best = items_[size_];
    return taken;
  }

 private:
  union {  // so that it is left uninitialised
    std::array<Child, 64> items_;
  };
  int size_ = 0;
};

}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
