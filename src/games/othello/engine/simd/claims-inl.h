// Threads share a search as in ABDADA: all search the same tree, and each puts off the moves that
// another has begun.
#if defined(LUDEX_ENGINE_CLAIMS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LUDEX_ENGINE_CLAIMS_INL_H
#undef LUDEX_ENGINE_CLAIMS_INL_H
#else
#define LUDEX_ENGINE_CLAIMS_INL_H
#endif

#include "games/othello/engine/searcher.h"
#include "games/othello/engine/simd/children-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ludex::othello::HWY_NAMESPACE {

/// Marks the best child that no other thread is in as busy, for as long as it lives.
class Claim {
 public:
  Claim(SharedMemory& memory, Children& children) {
    while (true) {
      child = children.take_best();
      const Key key(child.board);
      slot_ = &memory.busy[key.place_among(memory.busy.size())];
      if (slot_->load(std::memory_order_relaxed) == key.check && children.put_off(child)) continue;
      slot_->store(key.check, std::memory_order_relaxed);
      return;
    }
  }
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;
  ~Claim() { slot_->store(0, std::memory_order_relaxed); }

  Child child;

 private:
  std::atomic<std::uint64_t>* slot_;
};

}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
