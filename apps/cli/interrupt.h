#pragma once

#include <atomic>
#include <csignal>

namespace ludex::cli {

/// A flag that Ctrl-C, a hang-up or a scheduler's SIGTERM sets from now on, in place of ending the
/// program. The same signal again does end it.
inline std::atomic<bool>& catch_interrupts() {
  static std::atomic<bool> caught = false;
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { caught = true; };
  action.sa_flags = SA_RESTART | SA_RESETHAND;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before {};
    sigaction(signal, nullptr, &before);
    if (signal != SIGHUP || before.sa_handler != SIG_IGN)
      sigaction(signal, &action, nullptr);  // as under nohup
  }
  return caught;
}

}  // namespace ludex::cli
