#pragma once

#include <atomic>
#include <functional>
#include <thread>

#include "platform/process/confinement.h"

namespace ludex {

enum class Breach { none, memory, threads };

/// Adds up what a process's descendants use, a hundred times a second. A limit set by the kernel
/// would hold for each process alone, not for root at all, and would look like any other crash.
class Warden {
 public:
  /// `stop_them` is called from another thread, at most once.
  Warden(int ancestor, const Confinement& confinement, std::function<void()> stop_them);

  [[nodiscard]] Breach breach() const { return breach_; }

 private:
  std::atomic<Breach> breach_ = Breach::none;
  std::jthread rounds_;
};

}  // namespace ludex
