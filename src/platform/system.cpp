#include "platform/system.h"

#include <malloc.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <semaphore.h>
#include <csignal>
#include <ctime>
#include <thread>

#include "platform/host.h"

namespace ludex {

std::size_t available_cores() {
  if (thread_limit == 1) return 1;
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

int process_id() { return getpid(); }

std::chrono::nanoseconds thread_processor_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

// On Linux each thread has a priority of its own, and 0 means the caller.
void lower_thread_priority(int niceness) { setpriority(PRIO_PROCESS, 0, niceness); }

std::size_t raise_open_file_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{limit.rlim_max, limit.rlim_max};
  return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? limit.rlim_max : limit.rlim_cur;
}

void return_large_blocks() {
#ifdef M_MMAP_THRESHOLD
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
}

void FreePages::operator()(void* pages) const { munmap(pages, bytes); }

std::unique_ptr<void, FreePages> zeroed_pages(std::size_t bytes) {
  void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) return nullptr;
  madvise(pages, bytes, MADV_HUGEPAGE);
  return {pages, {bytes}};
}

std::stop_source catch_interrupts() {
  // A handler may do little more than post to a semaphore, so a thread passes the signal on.
  static sem_t caught;
  sem_init(&caught, 0, 0);
  std::stop_source source;
  std::thread([own = source]() mutable {
    while (sem_wait(&caught) != 0) {
    }
    own.request_stop();
  }).detach();

  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { sem_post(&caught); };
  action.sa_flags = SA_RESTART | SA_RESETHAND;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before {};
    sigaction(signal, nullptr, &before);
    const bool is_under_nohup = signal == SIGHUP && before.sa_handler == SIG_IGN;
    if (!is_under_nohup) sigaction(signal, &action, nullptr);
  }
  return source;
}

void survive_failed_writes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace ludex
