#include "platform/process/usage.h"

#include <fmt/core.h>
#include <unistd.h>

#include <sstream>

namespace ludex {
namespace {

namespace fs = std::filesystem;

/// Empty once the thread has ended.
std::string proc_text(const fs::path& file) { return read_file(file, 1).value_or(""); }

/// The number after a label in one of a process's files, or 0.
std::size_t figure_of(const Threads& process, const char* file, std::string_view label) {
  // A first thread that has ended reports no memory, though the others go on.
  for (const fs::path& thread : process) {
    const std::string text = proc_text(thread / file);
    if (const std::size_t at = text.find(label); at != std::string::npos)
      return std::strtoull(&text[at + label.size()], nullptr, 10);
  }
  return 0;
}

struct ProcessStat {
  char state = 0;
  std::int64_t own_ticks = 0;
  std::int64_t ticks_of_reaped = 0;
};

ProcessStat stat_in(const fs::path& folder) {
  // These are fields 3 and 14 to 17 of proc(5). The second is a name, which may hold anything.
  const std::string text = proc_text(folder / "stat");
  std::istringstream fields(text.substr(text.rfind(')') + 1));
  ProcessStat stat;
  fields >> stat.state;
  std::string skipped;
  for (int field = 4; field < 14; ++field) fields >> skipped;
  for (std::int64_t* sum : {&stat.own_ticks, &stat.ticks_of_reaped}) {
    std::int64_t user = 0;
    std::int64_t system = 0;
    fields >> user >> system;
    *sum = user + system;
  }
  return stat;
}

}  // namespace

std::vector<Threads> processes_below(int ancestor, std::size_t most_threads) {
  std::vector<Threads> processes;
  std::size_t count = 0;
  for (std::vector waiting{ancestor}; !waiting.empty() && count <= most_threads;) {
    const pid_t process = waiting.back();
    waiting.pop_back();
    Threads threads;
    std::error_code gone;
    for (fs::directory_iterator thread(fmt::format("/proc/{}/task", process), gone), end;
         !gone && thread != end; thread.increment(gone)) {
      threads.push_back(thread->path());
      std::istringstream children(proc_text(thread->path() / "children"));
      for (pid_t child = 0; children >> child;) waiting.push_back(child);
    }
    if (process == ancestor || threads.empty()) continue;
    count += threads.size();
    processes.push_back(std::move(threads));
  }
  return processes;
}

bool use_more_than(const std::vector<Threads>& processes, std::size_t kib) {
  std::size_t peaks = 0;
  for (const Threads& process : processes) {
    const std::size_t peak = figure_of(process, "status", "\nVmHWM:");
    if (peak > kib) return true;
    peaks += peak;
  }
  if (peaks <= kib) return false;
  // Forked workers share most pages. Counting each page once is slow, so it comes last.
  std::size_t shares = 0;
  for (const Threads& process : processes) {
    const std::size_t share = figure_of(process, "smaps_rollup", "\nPss:");
    shares += share > 0 ? share : figure_of(process, "status", "\nVmRSS:");
  }
  return shares > kib;
}

Activity activity_below(int ancestor) {
  Activity activity;
  const ProcessStat top = stat_in(fmt::format("/proc/{}", ancestor));
  activity.wants_processor = top.state == 'R';
  std::int64_t ticks = top.ticks_of_reaped;
  // A parent is read before its child, so one that is reaped meanwhile cannot count twice.
  for (const Threads& process : processes_below(ancestor)) {
    const ProcessStat whole = stat_in(process.front().parent_path().parent_path());
    ticks += whole.own_ticks + whole.ticks_of_reaped;
    for (const fs::path& thread : process)
      activity.wants_processor = activity.wants_processor || stat_in(thread).state == 'R';
  }
  activity.processor_time = std::chrono::microseconds(ticks * 1'000'000 / sysconf(_SC_CLK_TCK));
  return activity;
}

}  // namespace ludex
