// Kernels::replay.
#if defined(LUDEX_OTHELLO_REPLAYS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LUDEX_OTHELLO_REPLAYS_INL_H
#undef LUDEX_OTHELLO_REPLAYS_INL_H
#else
#define LUDEX_OTHELLO_REPLAYS_INL_H
#endif

#include <algorithm>

#include "games/othello/rules/kernels.h"
#include "games/othello/rules/simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ludex::othello::HWY_NAMESPACE {

/// Recorded games in step. A lane whose game has ended plays no_move, which changes nothing.
class Replays {
 public:
  static constexpr std::size_t capacity = 32;

  explicit Replays(std::span<BulkReplay> games) : games_(games) {
    for (auto& ply : squares_) ply.fill(no_move);
    for (std::size_t at = 0; at < games.size(); ++at) {
      own_[at] = games[at].position.board.own;
      other_[at] = games[at].position.board.other;
      const auto moves = games[at].moves;
      plies_ = std::max(plies_, moves.size());
#pragma GCC unroll 4
      for (std::size_t ply = 0; ply < moves.size(); ++ply)
        squares_[ply][at] = static_cast<std::uint8_t>(moves[ply]);
    }
  }

  void finish() {
    for (std::size_t ply = 0; ply < plies_; ++ply) {
      for (std::size_t at = 0; at < games_.size(); at += lane_count)
        play(at, spread_from(&squares_[ply][at], 255));
    }
    for (std::size_t at = 0; at < games_.size(); ++at) {
      BulkReplay& game = games_[at];
      game.position = {{own_[at], other_[at]},
                       turned_[at] != 0 ? opponent(game.position.mover) : game.position.mover};
      game.legal = game.legal && illegal_[at] == 0;
    }
  }

 private:
  static constexpr std::uint8_t no_move = 64;

  HWY_INLINE void play(std::size_t at, Vector move) {
    const Vector square = move & each(63);
    const Vector moving = hn::VecFromMask(tag, hn::Eq(square, move));
    Boards boards{own_.load(at), other_.load(at)};
    Vector flipped = flips_of(boards, square);
    Vector turned = turned_.load(at) ^ moving;
    // Only a move that flips nothing can be the other side's, after a pass.
    if (!hn::AllTrue(tag, is_zero(hn::IfThenElseZero(is_zero(flipped), moving)))) {
      const Vector passing = hn::IfThenElseZero(is_zero(moves_of(boards)), moving);
      const Vector exchanged = (boards.own ^ boards.other) & passing;
      boards = {boards.own ^ exchanged, boards.other ^ exchanged};
      turned ^= passing;
      flipped = flips_of(boards, square);
    }
    const Vector placed = (each(1) << square) & moving;
    illegal_.store(at, illegal_.load(at) | hn::IfThenElseZero(is_zero(flipped), moving) |
                           (placed & (boards.own | boards.other)));
    const auto ended = is_zero(moving);
    own_.store(at, hn::IfThenElse(ended, boards.own, boards.other ^ flipped));
    other_.store(at, hn::IfThenElse(ended, boards.other, boards.own | flipped | placed));
    turned_.store(at, turned);
  }

  std::span<BulkReplay> games_;
  std::size_t plies_ = 0;
  Column<capacity> own_{}, other_{}, turned_{}, illegal_{};
  std::array<std::array<std::uint8_t, capacity + 8>, 64> squares_;  // by ply
};

inline void replay(std::span<BulkReplay> games) {
  for (std::size_t at = 0; at < games.size(); at += Replays::capacity) {
    Replays(games.subspan(at, std::min(Replays::capacity, games.size() - at))).finish();
  }
}

}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
