// The rules of board.h on planes: a plane holds one square of many boards, a bit for each. No disc
// is ever shifted, and no operation is spent on a direction that leaves the board.
#if defined(LUDEX_OTHELLO_PLANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LUDEX_OTHELLO_PLANES_INL_H
#undef LUDEX_OTHELLO_PLANES_INL_H
#else
#define LUDEX_OTHELLO_PLANES_INL_H
#endif

#include <algorithm>
#include <utility>

#include "games/othello/rules/simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ludex::othello::HWY_NAMESPACE {

inline constexpr std::size_t boards_in_plane = 64 * lane_count;

/// Left unset. On NEON, GCC cannot construct a std::array of vectors, and `{}` would not zero one.
template <std::size_t Size>
struct Vectors {
  Vectors() {}  // NOLINT(modernize-use-equals-default): the default one lacks the target
  HWY_INLINE Vector& operator[](std::size_t at) { return items[at]; }
  HWY_INLINE const Vector& operator[](std::size_t at) const { return items[at]; }
  HWY_INLINE void clear() {
    for (Vector& item : items) item = hn::Zero(tag);
  }

  Vector items[Size];  // NOLINT(modernize-avoid-c-arrays)
};

/// A set of squares for each board. Board `lane + bit * lane_count` has that bit of that lane.
using Planes = Vectors<64>;

struct BoardPlanes {
  Planes own;
  Planes other;
};

/// Turns 64 sets in each lane into planes, by exchanging ever smaller blocks across the diagonal.
template <int Width = 32>
HWY_INLINE void transpose(Planes& rows) {
  const Vector low_halves = each(~Bitboard{0} / ((Bitboard{1} << Width) + 1));
  for (int block = 0; block < 64; block += 2 * Width) {
    for (int row = block; row < block + Width; ++row) {
      const Vector change = (step<-Width>(rows[row]) ^ rows[row + Width]) & low_halves;
      rows[row] ^= step<Width>(change);
      rows[row + Width] ^= change;
    }
  }
  if constexpr (Width > 1) transpose<Width / 2>(rows);
}

/// Along one line, both ways, finds the runs of `discs` that lead away from `from`. It marks the
/// squares that lie `Beyond` their discs. A row replaces its marks, and other lines add to them.
template <int Direction, int Length, int Beyond>
HWY_INLINE void mark_line(int start, const Planes& from, const Planes& discs, Planes& marks) {
  constexpr int last = Length - 1;
  const auto square = [start](int at) { return start + at * Direction; };
  Vectors<Length> forth;
  Vectors<Length> back;
  forth[0] = forth[last] = back[0] = back[last] = hn::Zero(tag);
#pragma GCC unroll 8
  for (int up = 1, down = last - 1; up < last; ++up, --down) {
    forth[up] = (forth[up - 1] | from[square(up - 1)]) & discs[square(up)];
    back[down] = (back[down + 1] | from[square(down + 1)]) & discs[square(down)];
  }
#pragma GCC unroll 8
  for (int at = 0; at < Length; ++at) {
    const Vector found = forth[std::max(at - Beyond, 0)] | back[std::min(at + Beyond, last)];
    marks[square(at)] = Direction == 1 ? found : marks[square(at)] | found;
  }
  LUDEX_FORGET_MEMORY();  // Or the compiler keeps squares for later lines, and spills them.
}

/// The same for all the lines of a direction.
template <int Direction, int Beyond, int Length = 8>
HWY_INLINE void mark_runs(const Planes& from, const Planes& discs, Planes& marks) {
  if constexpr (Direction == 1 || Direction == 8) {
#pragma GCC unroll 1
    for (int line = 0; line < 8; ++line)
      mark_line<Direction, 8, Beyond>(line * (8 / Direction), from, discs, marks);
  } else {
    // Each diagonal but the longest has a twin, which starts at the side instead of the top.
    constexpr int cut = 8 - Length;
    mark_line<Direction, Length, Beyond>(Direction == 9 ? cut : 7 - cut, from, discs, marks);
    if constexpr (cut > 0)
      mark_line<Direction, Length, Beyond>(8 * cut + (Direction == 9 ? 0 : 7), from, discs, marks);
    if constexpr (Length > 3) mark_runs<Direction, Beyond, Length - 1>(from, discs, marks);
  }
}

/// The squares at the far end of a run, whether empty or not.
inline Planes run_ends(const BoardPlanes& boards) {
  Planes ends;
  mark_runs<1, 1>(boards.own, boards.other, ends);
  mark_runs<7, 1>(boards.own, boards.other, ends);
  mark_runs<8, 1>(boards.own, boards.other, ends);
  mark_runs<9, 1>(boards.own, boards.other, ends);
  return ends;
}

/// A number up to 63 for each board, as a plane for each binary digit.
using Digits = Vectors<6>;

/// Adds the legal moves on 2^Place squares to the digits below that place, and returns the carry.
template <int Place = 6>
HWY_INLINE Vector add_moves(const BoardPlanes& boards, const Planes& ends, Digits& sum,
                            int first = 0) {
  if constexpr (Place == 0) {
    return hn::AndNot(boards.own[first] | boards.other[first], ends[first]);
  } else {
    const Vector low = add_moves<Place - 1>(boards, ends, sum, first);
    const Vector high = add_moves<Place - 1>(boards, ends, sum, first + (1 << (Place - 1)));
    const Vector digit = std::exchange(sum[Place - 1], sum[Place - 1] ^ low ^ high);
    return (digit & low) | ((digit ^ low) & high);
  }
}

HWY_INLINE Digits count_moves(const BoardPlanes& boards) {
  Digits sum;
  sum.clear();
  add_moves(boards, run_ends(boards), sum);
  return sum;
}

/// Plays every board's first move, then every board's second, and so on.
class Successors {
 public:
  explicit Successors(const BoardPlanes& boards) : boards_(boards), unplayed_(run_ends(boards)) {
    for (int square = 0; square < 64; ++square)
      unplayed_[square] = hn::AndNot(boards.own[square] | boards.other[square], unplayed_[square]);
    for (Planes& closed : closed_) closed.clear();
    mark_runs<1, 0>(boards.own, boards.other, closed_[0]);
    mark_runs<7, 0>(boards.own, boards.other, closed_[1]);
    mark_runs<8, 0>(boards.own, boards.other, closed_[2]);
    mark_runs<9, 0>(boards.own, boards.other, closed_[3]);
  }

  /// Takes the next move of each board, and returns the plane of those that had one.
  HWY_INLINE Vector take_moves() {
    Vector taken = hn::Zero(tag);
#pragma GCC unroll 8
    for (int square = 0; square < 64; ++square) {
      const Vector unplayed = unplayed_[square];
      move_[square] = hn::AndNot(taken, unplayed);
      unplayed_[square] = unplayed & taken;
      taken |= unplayed;
    }
    return taken;
  }

  /// The boards for the other side, after the moves last taken.
  [[nodiscard]] HWY_INLINE BoardPlanes after() const {
    BoardPlanes next;
    Planes& flipped = next.other;
    mark_runs<1, 0>(move_, closed_[0], flipped);
    mark_runs<7, 0>(move_, closed_[1], flipped);
    mark_runs<8, 0>(move_, closed_[2], flipped);
    mark_runs<9, 0>(move_, closed_[3], flipped);
#pragma GCC unroll 8
    for (int square = 0; square < 64; ++square) {
      next.own[square] = boards_.other[square] ^ flipped[square];
      next.other[square] = boards_.own[square] | flipped[square] | move_[square];
    }
    return next;
  }

 private:
  const BoardPlanes& boards_;
  Planes unplayed_;
  Planes move_;
  /// For each direction, the runs that have one of the mover's discs at an end.
  std::array<Planes, 4> closed_;
};

}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
