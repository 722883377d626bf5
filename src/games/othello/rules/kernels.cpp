#include "games/othello/rules/kernels.h"

#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_BROKEN_EMU128 1  // The portable path has one lane, whatever the compiler.
#define HWY_DISABLED_TARGETS \
  (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_WASM)
#define HWY_TARGET_INCLUDE "games/othello/rules/kernels.cpp"
#include <hwy/foreach_target.h>

#include "games/othello/rules/simd/advance-inl.h"
#include "games/othello/rules/simd/perft-inl.h"
#include "games/othello/rules/simd/playouts-inl.h"
#include "games/othello/rules/simd/replays-inl.h"

namespace ludex::othello::HWY_NAMESPACE {
template <bool Deposits>
constexpr Kernels kernels{count_paths, play_out<Deposits>, replay, advance};
}  // namespace ludex::othello::HWY_NAMESPACE

#if HWY_ONCE
namespace ludex::othello {

const Kernels& kernels_for([[maybe_unused]] Simd simd, [[maybe_unused]] bool deposits) {
#if HWY_TARGETS & HWY_AVX3
  if (simd == Simd::avx512) return N_AVX3::kernels<true>;
#endif
#if HWY_TARGETS & HWY_AVX2
  if (simd == Simd::avx2) return deposits ? N_AVX2::kernels<true> : N_AVX2::kernels<false>;
#endif
#if HWY_TARGETS & HWY_NEON
  if (simd == Simd::neon) return N_NEON::kernels<false>;
#endif
  return N_SCALAR::kernels<false>;
}

}  // namespace ludex::othello
#endif
