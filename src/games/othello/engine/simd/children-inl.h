// A board's moves, played side by side in the lanes of vectors, and handed out best first.
#if defined(LUDEX_ENGINE_CHILDREN_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LUDEX_ENGINE_CHILDREN_INL_H
#undef LUDEX_ENGINE_CHILDREN_INL_H
#else
#define LUDEX_ENGINE_CHILDREN_INL_H
#endif

#include <limits>

#include "games/othello/engine/simd/board-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ludex::othello::HWY_NAMESPACE {

/// A move with what follows it.
struct Child {
  Board board;
  Bitboard moves;
  Square move;
  int key;  ///< Its rank, and below that its place among the children.
};

class Children {
 public:
  HWY_INLINE Children(const Board& board, Bitboard moves) : size_(count(moves)), left_(size_) {
    for (int at = 0; moves != 0; at += lane_count) {
      // Through memory, the vector would have to wait for each of the stores.
      std::uint64_t squares = 0;
#pragma GCC unroll 8
      for (std::size_t lane = 0; lane < lane_count; ++lane) {
        squares_[at + lane] = Square{take_any_first(moves)};
        squares |= static_cast<std::uint64_t>(squares_[at + lane]) << 8 * lane;
      }
      const Boards next = play_each(board, squares);
      own_.store(at, next.own);
      other_.store(at, next.other);
      moves_.store(at, moves_of(next));
    }
  }

  [[nodiscard]] HWY_INLINE int size() const { return size_; }
  [[nodiscard]] HWY_INLINE bool empty() const { return left_ == 0; }
  HWY_INLINE Child operator[](int at) const {
    return {{own_[at], other_[at]}, moves_[at], squares_[at], at};
  }

  /// Each child needs one before any is taken. The lowest comes first.
  HWY_INLINE void set_rank(int at, int rank) { keys_[at] = rank * 64 + at; }
  /// `rank_of` takes the boards and moves of a vector of children.
  HWY_INLINE void set_ranks(auto rank_of) {
    for (int at = 0; at < size_; at += lane_count) {
      const Vector ranks = rank_of(Boards{own_.load(at), other_.load(at)}, moves_.load(at));
      keys_.store(at, step<6>(ranks) + hn::Iota(tag, 0) + each(at));
    }
  }
  HWY_INLINE void add_to_rank(int at, int more) { keys_[at] += more * 64; }
  HWY_INLINE void drop(int at) { keys_[at] = taken, --left_; }

  /// Most searches stop after a move or two, so this beats sorting.
  HWY_INLINE Child take_best() {
    int least = taken;
    for (int at = 0; at < size_; ++at) {
      least = std::min(least, static_cast<int>(keys_[at]));
      // Vectors cost more than they save on so few.
      LUDEX_KEEP_IN_REGISTER(least);
    }
    Child best = (*this)[least & 63];
    best.key = least;
    drop(least & 63);
    return best;
  }

  /// Puts a child back behind the rest. False if that has been done before.
  HWY_INLINE bool put_off(const Child& child) {
    constexpr int far = 1 << 28;
    if (child.key > far / 2) return false;
    keys_[child.key & 63] = child.key + far;
    ++left_;
    return true;
  }

 private:
  static constexpr int taken = std::numeric_limits<int>::max();

  /// `squares` has a byte for each lane.
  static HWY_INLINE Boards play_each(const Board& board, std::uint64_t squares) {
#if LUDEX_SHIFTS_LANES_APART
    return after(Boards{each(board.own), each(board.other)}, spread(squares, 63));
#else
    Boards boards{each(0), each(0)};
#pragma GCC unroll 2
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
      const Board next = after(board, static_cast<Square>(squares >> 8 * lane));
      boards = {hn::InsertLane(boards.own, lane, next.own),
                hn::InsertLane(boards.other, lane, next.other)};
    }
    return boards;
#endif
  }

  Column<64> own_, other_, moves_, keys_;
  std::array<Square, 64> squares_;
  int size_;
  int left_;
};

}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
