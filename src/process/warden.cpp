#include "process/warden.h"

#include <fmt/core.h>

#include <condition_variable>
#include <filesystem>
#include <sstream>

#include "files/files.h"

namespace ludex {
namespace {

/// The number after a label in /proc's status of a process; 0 once that has ended.
std::size_t figure_in(const std::string& status, std::string_view label) {
  const std::size_t at = status.find(label);
  return at == std::string::npos ? 0 : std::strtoull(&status[at + label.size()], nullptr, 10);
}

Breach inspect(pid_t ancestor, const Confinement& confinement) {
  std::size_t kib = 0;
  std::size_t threads = 0;
  for (std::vector waiting{ancestor}; !waiting.empty();) {
    const pid_t process = waiting.back();
    waiting.pop_back();
    std::size_t peak = 0;
    std::error_code gone;
    for (std::filesystem::directory_iterator thread(fmt::format("/proc/{}/task", process), gone),
         end;
         !gone && thread != end; thread.increment(gone)) {
      std::istringstream children(read_file(thread->path() / "children", 1).value_or(""));
      for (pid_t child = 0; children >> child;) waiting.push_back(child);
      if (process == ancestor) continue;
      ++threads;
      // A first thread that has ended reports no memory, though the others go on.
      if (peak == 0)
        peak = figure_in(read_file(thread->path() / "status", 1).value_or(""), "\nVmHWM:");
    }
    kib += peak;
    if (confinement.is_sandboxed && threads + waiting.size() > Confinement::most_threads)
      return Breach::threads;
    if (kib > 1024 * confinement.memory_mib) return Breach::memory;
  }
  return Breach::none;
}

}  // namespace

Warden::Warden(pid_t ancestor, const Confinement& confinement, std::function<void()> stop_them)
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
