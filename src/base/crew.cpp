#include "base/crew.h"

#include <atomic>
#include <chrono>
#include <thread>

namespace ludex {

struct alignas(64) Crew::Helper {
  enum Stage { idle, offered, working, dismissed };

  bool take(Stage next) {
    Stage expected = offered;
    return stage.compare_exchange_strong(expected, next);
  }

  void tell(Stage next) {
    stage = next;
    stage.notify_one();
  }

  void serve(std::size_t share) {
    // Waking takes longer than a small job, so it stays awake for a while after each.
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::microseconds vigil(200);
    for (Clock::time_point last_job = Clock::now(); stage != dismissed;) {
      if (stage == offered && take(working)) {
        (*work)(share);
        stage = idle;
        last_job = Clock::now();
      } else if (Clock::now() - last_job < vigil) {
        std::this_thread::yield();
      } else {
        stage.wait(idle);
        last_job = Clock::now();
      }
    }
  }

  std::atomic<Stage> stage = idle;
  const Work* work = nullptr;
};

Crew::Crew(std::size_t size) : helpers_(size - 1) {
  for (std::size_t share = 1; share < size; ++share) {
    helpers_[share - 1] = std::make_shared<Helper>();
    std::thread(&Helper::serve, helpers_[share - 1], share).detach();
  }
}

Crew::~Crew() {
  for (const auto& helper : helpers_) helper->tell(Helper::dismissed);
}

void Crew::run(const Work& work) {
  for (const auto& helper : helpers_) {
    helper->work = &work;
    helper->tell(Helper::offered);
  }
  work(0);
  for (std::size_t share = 1; share < size(); ++share) {
    if (helpers_[share - 1]->take(Helper::idle)) work(share);
  }
  for (const auto& helper : helpers_) {
    while (helper->stage != Helper::idle) std::this_thread::yield();
  }
}

}  // namespace ludex
