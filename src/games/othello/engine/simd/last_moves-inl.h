// The last eleven moves of a game, where nearly all nodes are and every answer is exact.
#if defined(LUDEX_ENGINE_LAST_MOVES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LUDEX_ENGINE_LAST_MOVES_INL_H
#undef LUDEX_ENGINE_LAST_MOVES_INL_H
#else
#define LUDEX_ENGINE_LAST_MOVES_INL_H
#endif

#include <optional>

#include "games/othello/engine/searcher.h"
#include "games/othello/engine/simd/ranks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ludex::othello::HWY_NAMESPACE {

/// Below any margin.
inline constexpr int no_score = -66;

/// The mover's best case given the other side's stable discs, if that is below the pivot.
HWY_INLINE std::optional<int> hopeless(const Board& board, int empties, int pivot) {
  // Finding the stable discs is wasted unless most of the discs would do.
  if (2 * (count(board.other) - empties) < 64 - pivot &&
      (pivot < 61 || (board.other & corners) == 0))
    return std::nullopt;
  const int ceiling = 64 - 2 * count(stable_among(board.other, board.empty()));
  return ceiling < pivot ? std::optional(ceiling) : std::nullopt;
}

/// Each function tests a board against an odd pivot, as Searcher::test() does.
class LastMoves {
 public:
  explicit LastMoves(Effort& effort) : nodes_(effort.nodes) {}

  int test(const Board& board, Bitboard moves, int empties, int pivot) {
    const Bitboard odd = odd_quadrants(board.empty());
    switch (empties) {
      case 0: return board.final_margin();
      case 1: return last_one(board.own, nth_square(board.empty(), 0), pivot);
      case 2: return last_two(board, pivot);
      case 3: return by_parity<3>(board, moves, odd, pivot);
      case 4: return by_parity<4>(board, moves, odd, pivot);
      case 5: return by_parity<5>(board, moves, odd, pivot);
      default: return by_freedom(board, moves, odd, empties, pivot);
    }
  }

 private:
  HWY_INLINE int last_one(Bitboard own, Square square, int pivot) {
    ++nodes_;
    const int lead = 2 * count(own) - 63;
    if (const int flips = count_last_flips(own, square); flips > 0) return lead + 1 + 2 * flips;
    const int unplayed = lead > 0 ? lead + 1 : lead - 1;
    if (unplayed < pivot) return unplayed;
    const int flips = count_last_flips(~own, square);
    return flips > 0 ? lead - 1 - 2 * flips : unplayed;
  }

  HWY_INLINE int try_last_two(const Board& board, Square first, Square second, int pivot) {
    int best = no_score;
    if (const Bitboard flips = flips_of(board, first); flips != 0) {
      best = -last_one(board.other ^ flips, second, -pivot);
      if (best > pivot) return best;
    }
    const Bitboard flips = flips_of(board, second);
    return flips == 0 ? best : std::max(best, -last_one(board.other ^ flips, first, -pivot));
  }

  HWY_INLINE int last_two(const Board& board, int pivot) {
    ++nodes_;
    Bitboard empty = board.empty();
    const Square first = take_first(empty);
    const Square second = take_first(empty);
    if (const int score = try_last_two(board, first, second, pivot); score != no_score)
      return score;
    const int score = try_last_two(board.after_pass(), first, second, -pivot);
    return score != no_score ? -score : board.final_margin();
  }

  /// So few squares are left that trying each beats finding the legal ones: `untried` may hold
  /// more.
  template <int Empties>
  int by_parity(const Board& board, Bitboard untried, Bitboard odd, int pivot) {
    ++nodes_;
    if constexpr (Empties >= 4) {
      if (const auto ceiling = hopeless(board, Empties, pivot)) return *ceiling;
    }
    int best = no_score;
    while (untried != 0) {
      Bitboard likeliest = rather(untried, odd);
      if constexpr (Empties >= 4) likeliest = rather(likeliest, alone(board.empty()));
      likeliest = rather(likeliest, corners);
      const Square move = take_first(likeliest);
      untried ^= bit(move);
      const Bitboard flips = flips_of(board, move);
      if (flips == 0) continue;
      const Board next = after(board, move, flips);
      if constexpr (Empties == 3) {
        best = std::max(best, -last_two(next, -pivot));
      } else {
        const Bitboard near = neighbours(next.other) & next.empty();
        best = std::max(best, -by_parity<Empties - 1>(
                                  next, near, odd ^ quadrants[static_cast<int>(move)], -pivot));
      }
      if (best > pivot) return best;
    }
    if (best != no_score) return best;
    const Bitboard replies = moves_of(board.after_pass());
    if (replies == 0) return board.final_margin();
    return -by_parity<Empties>(board.after_pass(), replies, odd, -pivot);
  }

  /// All but the child are its parent's.
  HWY_INLINE int score_of(const Child& child, Bitboard odd, int empties, int pivot) {
    odd ^= quadrants[static_cast<int>(child.move)];
    return empties == 6 ? -by_parity<5>(child.board, child.moves, odd, -pivot)
                        : -by_freedom(child.board, child.moves, odd, empties - 1, -pivot);
  }

  int by_freedom(const Board& board, Bitboard moves, Bitboard odd, int empties, int pivot) {
    ++nodes_;
    if (moves == 0) {
      const Bitboard replies = moves_of(board.after_pass());
      if (replies == 0) return board.final_margin();
      return -by_freedom(board.after_pass(), replies, odd, empties, -pivot);
    }
    if (const auto ceiling = hopeless(board, empties, pivot)) return *ceiling;
    // With no choice there is nothing to rank, or worth remembering.
    if (std::has_single_bit(moves)) {
      const Square move = take_first(moves);
      const Board next = after(board, move);
      return score_of({next, moves_of(next), move}, odd, empties, pivot);
    }
    Bounds& slot = cache_[slot_of(board)];
    // Playing the moves fills the wait for the slot, which seldom makes them needless.
    LUDEX_PREFETCH(&slot);
    Children children(board, moves);
    LUDEX_KEEP_IN_MEMORY(children);
    Bounds known = slot.board == board ? slot : Bounds{board};
    if (known.lower > pivot) return known.lower;
    if (known.upper < pivot) return known.upper;

    children.set_ranks(QuickRanks{board.empty(), odd});
    int best = no_score;
    do {
      best = std::max(best, score_of(children.take_best(), odd, empties, pivot));
    } while (best < pivot && !children.empty());
    (best > pivot ? known.lower : known.upper) = best;
    slot = known;
    return best;
  }

  struct Bounds {
    Board board;
    int lower = -64;
    int upper = 64;
  };

  /// Small enough for the processor's own cache, which the shared table is not.
  static constexpr int cache_bits = 13;

  static HWY_INLINE std::size_t slot_of(const Board& board) {
    return (board.own * 0x9e3779b97f4a7c15 + board.other * 0xbf58476d1ce4e5b9) >> (64 - cache_bits);
  }

  std::uint64_t& nodes_;
  std::array<Bounds, 1 << cache_bits> cache_;
};

}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
