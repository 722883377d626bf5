#include "platform/process/warden.h"

#include <condition_variable>

#include "platform/process/usage.h"

namespace ludex {
namespace {

Breach inspect(int ancestor, const Confinement& confinement) {
  const std::size_t most_threads =
      confinement.is_sandboxed ? Confinement::most_threads() : SIZE_MAX;
  const std::vector<Threads> processes = processes_below(ancestor, most_threads);
  std::size_t threads = 0;
  for (const Threads& process : processes) threads += process.size();
  if (threads > most_threads) return Breach::threads;
  return use_more_than(processes, 1024 * confinement.memory_mib) ? Breach::memory : Breach::none;
}

}  // namespace

Warden::Warden(int ancestor, const Confinement& confinement, std::function<void()> stop_them)
    : rounds_([=, this, stop_them = std::move(stop_them)](const std::stop_token& dismissal) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any pause;
        while (breach_ == Breach::none) {
          pause.wait_for(lock, dismissal, std::chrono::milliseconds(10), [] { return false; });
          if (dismissal.stop_requested()) return;
          breach_ = inspect(ancestor, confinement);
        }
        stop_them();
      }) {}

}  // namespace ludex
