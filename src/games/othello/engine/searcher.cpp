#include "games/othello/engine/searcher.h"

#define LUDEX_HAS_VECTOR_POPCOUNT 1

#define HWY_IS_DEBUG_BUILD 0  // Its assertions need its library, which Ludex does not link.
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_BROKEN_EMU128 1
#define HWY_DISABLED_TARGETS (~(HWY_AVX3 | HWY_AVX2 | HWY_NEON | HWY_WASM | HWY_SCALAR))
#define HWY_TARGET_INCLUDE "games/othello/engine/searcher.cpp"
#include <hwy/foreach_target.h>

#include "games/othello/engine/simd/endgame-inl.h"
#include "games/othello/engine/simd/forced_end-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ludex::othello::HWY_NAMESPACE {

class TunedSearcher final : public Searcher {
 public:
  explicit TunedSearcher(SharedMemory& memory)
      : midgame_(memory, effort), endgame_(memory, midgame_, effort) {}

  [[nodiscard]] int evaluate(const Board& board) const override {
    return midgame_.evaluate(board, moves_of(board));
  }
  void estimate(const Root& root, int depth, int alpha, int beta, Choice& best) override {
    midgame_.search_root(root, depth, alpha, beta, best);
  }
  Choice test(const Root& root, int pivot, Confidence confidence) override {
    return endgame_.test_root(root, pivot, confidence);
  }
  int forced_margin(const Board& board, int depth, int alpha, int beta) override {
    const int margin = HWY_NAMESPACE::forced_margin(board, moves_of(board), depth,
                                                    depth - cheap_proof_depth, alpha, beta, effort);
    return std::clamp(margin, alpha, beta);
  }

 private:
  Midgame midgame_;
  Endgame endgame_;
};

}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ludex::othello {

std::unique_ptr<Searcher> make_searcher(SharedMemory& memory, [[maybe_unused]] Simd simd) {
#if HWY_TARGETS & HWY_AVX3
  // The first processors with AVX-512 lack that, and wide vectors slow them down.
  if (simd == Simd::avx512 && has_vector_popcount())
    return std::make_unique<N_AVX3::TunedSearcher>(memory);
#endif
#if HWY_TARGETS & HWY_NEON
  if (simd == Simd::neon) return std::make_unique<N_NEON::TunedSearcher>(memory);
#endif
#if HWY_TARGETS & HWY_AVX2
  if (simd >= Simd::avx2) return std::make_unique<N_AVX2::TunedSearcher>(memory);
#endif
#if HWY_TARGETS & HWY_WASM
  return std::make_unique<N_WASM::TunedSearcher>(memory);
#else
  return std::make_unique<N_SCALAR::TunedSearcher>(memory);
#endif
}

}  // namespace ludex::othello
#endif
