#include "games/othello/kernels.h"

#include <algorithm>
#include <array>
#include <utility>

#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_BROKEN_EMU128 1  // The portable path has one lane, whatever the compiler.
#define HWY_DISABLED_TARGETS \
  (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#define HWY_TARGET_INCLUDE "games/othello/kernels.cpp"
#include <hwy/foreach_target.h>

#include "games/othello/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ludex::othello::HWY_NAMESPACE {
namespace {

/// Small enough that the batches of a whole search stay in the first-level cache.
constexpr std::size_t batch_size = 128;

template <std::size_t Size>
struct alignas(64) Column : std::array<std::uint64_t, Size> {
  [[nodiscard]] HWY_INLINE Vector load(std::size_t at) const { return hn::Load(tag, &(*this)[at]); }
  HWY_INLINE void store(std::size_t at, Vector lanes) { hn::Store(lanes, tag, &(*this)[at]); }
};

/// Boards with a move each, waiting until there are enough to fill vectors. The slack takes the
/// moves of the board that tips it over.
struct Plies {
  Column<batch_size + 64> own, other, square;
  std::size_t size = 0;
};

std::uint64_t count_after(Plies& plies, int depth);

/// Adds the board's moves to `plies`, and counts `depth` plies on from those that no longer fit.
HWY_INLINE std::uint64_t enqueue(Plies& plies, Board board, Bitboard moves, int depth) {
  std::size_t size = plies.size;
  for (; moves != 0; ++size) {
    plies.own[size] = board.own;
    plies.other[size] = board.other;
    plies.square[size] = static_cast<std::uint64_t>(take_first(moves));
  }
  plies.size = size;
  return size >= batch_size ? count_after(plies, depth) : 0;
}

std::uint64_t count_paths(std::span<const Board> boards, int depth) {
  if (depth == 0) return boards.size();
  std::uint64_t paths = 0;
  Plies plies;
  for (const Board& board : boards) {
    const Bitboard moves = board.moves();
    const Board passed = board.after_pass();
    if (moves == 0 && passed.moves() != 0) paths += count_paths({&passed, 1}, depth - 1);
    paths += enqueue(plies, board, moves, depth - 1);
  }
  return paths + count_after(plies, depth - 1);
}

/// Plays the waiting moves, and counts `depth` plies on from the boards that they lead to.
std::uint64_t count_after(Plies& plies, int depth) {
  const std::size_t size = std::exchange(plies.size, 0);
  if (depth == 0 || size == 0) return size;
  for (std::size_t spare = size; spare % lane_count != 0; ++spare) {
    plies.own[spare] = plies.other[spare] = plies.square[spare] = 0;
  }
  for (std::size_t at = 0; at < size; at += lane_count) {
    const Boards boards = after({plies.own.load(at), plies.other.load(at)}, plies.square.load(at));
    plies.own.store(at, boards.own);
    plies.other.store(at, boards.other);
  }

  auto& moves = plies.square;
  Vector move_count = hn::Zero(tag);
  std::size_t stuck = 0;
  for (std::size_t at = 0; at < size; at += lane_count) {
    const Vector legal = moves_of({plies.own.load(at), plies.other.load(at)});
    moves.store(at, legal);
    move_count += count_of(legal);
    stuck += hn::CountTrue(tag, is_zero(legal));
  }

  std::uint64_t paths = 0;
  const std::size_t spare_lanes = (lane_count - size % lane_count) % lane_count;
  for (std::size_t at = 0; stuck > spare_lanes && at < size; ++at) {
    const Board board{plies.own[at], plies.other[at]};
    if (moves[at] == 0) paths += count_paths({&board, 1}, depth);
  }
  if (depth == 1) return paths + hn::GetLane(hn::SumOfLanes(tag, move_count));

  Plies next;
  for (std::size_t at = 0; at < size; ++at) {
    paths += enqueue(next, {plies.own[at], plies.other[at]}, moves[at], depth - 1);
  }
  return paths + count_after(next, depth - 1);
}

/// Any square will do for an empty set.
HWY_INLINE std::uint64_t nth_square_or_any(Bitboard set, std::uint32_t index) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
  return _tzcnt_u64(_pdep_u64(Bitboard{1} << index, set)) % 64;
#else
  return static_cast<std::uint64_t>(nth_square(set, index)) % 64;
#endif
}

/// Games in step. Each stage runs over all of them, so that no vector waits on the one before.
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
      squares_[at] = nth_square_or_any(moves_[at], streams_[at].below(count(moves_[at])));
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

void play_out(std::span<const Board> boards, std::span<const Rng> streams, std::span<int> margins) {
  for (std::size_t at = 0; at < boards.size(); at += Playouts::capacity) {
    const std::size_t size = std::min(Playouts::capacity, boards.size() - at);
    Playouts(boards.subspan(at, size), streams.subspan(at, size)).finish(margins.subspan(at, size));
  }
}

constexpr Kernels kernels{count_paths, play_out};

}  // namespace
}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ludex::othello {

const Kernels& kernels_for([[maybe_unused]] Simd simd) {
#if HWY_TARGETS & HWY_AVX3
  if (simd == Simd::avx512) return N_AVX3::kernels;
#endif
#if HWY_TARGETS & HWY_AVX2
  if (simd == Simd::avx2) return N_AVX2::kernels;
#endif
#if HWY_TARGETS & HWY_NEON
  if (simd == Simd::neon) return N_NEON::kernels;
#endif
  return N_SCALAR::kernels;
}

}  // namespace ludex::othello
#endif
