// Kernels::advance.
#if defined(LUDEX_OTHELLO_ADVANCE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LUDEX_OTHELLO_ADVANCE_INL_H
#undef LUDEX_OTHELLO_ADVANCE_INL_H
#else
#define LUDEX_OTHELLO_ADVANCE_INL_H
#endif

#include "games/othello/rules/kernels.h"
#include "games/othello/rules/simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ludex::othello::HWY_NAMESPACE {

inline void advance(BoardBlock& block) {
  for (std::size_t at = 0; at < BoardBlock::size; at += lane_count) {
    const Boards before{hn::Load(tag, &block.own[at]), hn::Load(tag, &block.other[at])};
    const Vector move = hn::Load(tag, &block.played[at]);
    const auto passes = hn::Eq(move, each(static_cast<std::uint64_t>(pass)));
    const Boards played = after(before, move & each(63));
    const Boards next{hn::IfThenElse(passes, before.other, played.own),
                      hn::IfThenElse(passes, before.own, played.other)};
    hn::Store(next.own, tag, &block.own[at]);
    hn::Store(next.other, tag, &block.other[at]);
    hn::Store(moves_of(next), tag, &block.moves[at]);
  }
}

}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
