#include "platform/signals.h"

#include <semaphore.h>

#include <csignal>
#include <thread>

namespace ludex {

std::stop_source catch_interrupts() {
  // A handler may do little more than post to a semaphore, so a thread passes the signal on.
  static sem_t caught;
  sem_init(&caught, 0, 0);
  const std::stop_source source;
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
