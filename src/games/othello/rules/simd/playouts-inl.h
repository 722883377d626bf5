// Kernels::play_out.
#if defined(LUDEX_OTHELLO_PLAYOUTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LUDEX_OTHELLO_PLAYOUTS_INL_H
#undef LUDEX_OTHELLO_PLAYOUTS_INL_H
#else
#define LUDEX_OTHELLO_PLAYOUTS_INL_H
#endif

#include <algorithm>

#include "games/othello/rules/kernels.h"
#include "games/othello/rules/simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ludex::othello::HWY_NAMESPACE {

/// Any square will do for an empty set.
template <bool Deposits>
HWY_INLINE std::uint64_t nth_square_or_any(Bitboard set, std::uint32_t index) {
#if HWY_TARGET <= HWY_AVX2
  if constexpr (Deposits) return LUDEX_NTH_BIT(set, index) % 64;
  // Halving needs no branch, which a random index would mispredict.
  std::uint32_t square = 0;
#pragma GCC unroll 6
  for (std::uint32_t half = 32; half > 0; half /= 2) {
    const Bitboard before = set & ((Bitboard{1} << (square + half)) - 1);
    square +=
        half & -static_cast<std::uint32_t>(std::int64_t{__builtin_popcountll(before)} <= index);
  }
  return square;
#else
  return static_cast<std::uint64_t>(nth_square(set, index)) % 64;
#endif
}

/// Games in step. Each stage runs over all of them, so that no vector waits on the one before.
template <bool Deposits>
class Playouts {
 public:
  static constexpr std::size_t capacity = 64;

  Playouts(std::span<const Board> boards, std::span<const Rng> streams) : size_(boards.size()) {
    for (std::size_t at = 0; at < size_; ++at) {
      own_[at] = boards[at].own;
      other_[at] = boards[at].other;
      streams_[at] = streams[at];
    }
  }

  void finish(std::span<int> margins) {
    while (find_moves()) play_moves();
    for (std::size_t at = 0; at < size_; ++at) {
      const int margin = Board{own_[at], other_[at]}.final_margin();
      margins[at] = turned_[at] != 0 ? -margin : margin;
    }
  }

 private:
  /// Passes where it must. False when every game is over.
  bool find_moves() {
    Vector any = hn::Zero(tag);
    for (std::size_t at = 0; at < size_; at += lane_count) {
      const Vector own = own_.load(at);
      const Vector other = other_.load(at);
      Vector moves = moves_of({own, other});
      if (const auto stuck = is_zero(moves); !hn::AllFalse(tag, stuck)) {
        moves = hn::IfThenElse(stuck, moves_of({other, own}), moves);
        own_.store(at, hn::IfThenElse(stuck, other, own));
        other_.store(at, hn::IfThenElse(stuck, own, other));
        turned_.store(at, turned_.load(at) ^ hn::VecFromMask(tag, stuck));
      }
      moves_.store(at, moves);
      any |= moves;
    }
    return !hn::AllTrue(tag, is_zero(any));
  }

  HWY_INLINE void choose_moves(std::size_t first) {
    for (std::size_t at = first; at < first + lane_count; ++at) {
      squares_[at] = nth_square_or_any<Deposits>(moves_[at], streams_[at].below(count(moves_[at])));
    }
  }

  /// Choosing is scalar work. Done a little ahead, it overlaps the vector work of flipping.
  void play_moves() {
    constexpr std::size_t lead = 3 * lane_count;
    for (std::size_t at = 0; at < std::min(lead, size_); at += lane_count) choose_moves(at);
    for (std::size_t at = 0; at < size_; at += lane_count) {
      if (at + lead < size_) choose_moves(at + lead);
      const Boards before{own_.load(at), other_.load(at)};
      const Boards played = after(before, squares_.load(at));
      const auto over = is_zero(moves_.load(at));
      own_.store(at, hn::IfThenElse(over, before.other, played.own));
      other_.store(at, hn::IfThenElse(over, before.own, played.other));
      turned_.store(at, hn::Not(turned_.load(at)));
    }
  }

  Column<capacity> own_{}, other_{}, moves_{}, squares_{};
  Column<capacity> turned_{};  // set where `own_` is not the side that began
  std::array<Rng, capacity> streams_;
  std::size_t size_;
};

template <bool Deposits>
void play_out(std::span<const Board> boards, std::span<const Rng> streams, std::span<int> margins) {
  using Games = Playouts<Deposits>;
  for (std::size_t at = 0; at < boards.size(); at += Games::capacity) {
    const std::size_t size = std::min(Games::capacity, boards.size() - at);
    Games(boards.subspan(at, size), streams.subspan(at, size)).finish(margins.subspan(at, size));
  }
}

}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
