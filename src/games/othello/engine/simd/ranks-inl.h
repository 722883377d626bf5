// Which move to try first near the end of a game, without a search. A low rank comes first.
#if defined(LUDEX_ENGINE_RANKS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LUDEX_ENGINE_RANKS_INL_H
#undef LUDEX_ENGINE_RANKS_INL_H
#else
#define LUDEX_ENGINE_RANKS_INL_H
#endif

#include "games/othello/engine/simd/children-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ludex::othello::HWY_NAMESPACE {

/// The empty squares with no empty neighbour, where nobody can answer a move nearby.
HWY_INLINE Bitboard alone(Bitboard empty) { return empty & ~neighbours(empty); }

template <int Points>
HWY_INLINE Vector points_for_each(Vector squares) {
  return Vector{count_of(squares).raw * Points};
}

/// The empty squares next to the other side's discs.
HWY_INLINE Vector frontier_of(Boards boards) {
  const Vector beside = (step<1>(boards.other) & each(0xfefefefefefefefe)) |
                        (step<-1>(boards.other) & each(0x7f7f7f7f7f7f7f7f));
  const Vector row = beside | boards.other;
  return hn::AndNot(boards.own | boards.other, beside | step<8>(row) | step<-8>(row));
}

/// For the children of a board with these empty squares and odd quadrants. Fastest first: the fewer
/// replies a move leaves, the cheaper it is to prove and the better it tends to be.
struct QuickRanks {
  Bitboard empty;
  Bitboard odd;

  HWY_INLINE Vector operator()(Boards children, Vector replies) const {
    const Vector move = children.other & each(empty);
    return points_for_each<16>(replies) + points_for_each<16>(replies & each(corners)) +
           points_for_each<7>(frontier_of(children)) +
           points_for_each<3>(children.own & each(edges)) - unless_zero(move & each(odd), each(5)) -
           unless_zero(move & each(alone(empty)), each(10)) -
           unless_zero(move & each(corners), each(12));
  }
};

}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
