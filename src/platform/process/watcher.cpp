#include "platform/process/watcher.h"

#include <fcntl.h>
#include <linux/keyctl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>

namespace ludex {
namespace {

constexpr int control_socket = 3;

void tell_owner(const auto& value) { send(control_socket, &value, sizeof value, MSG_NOSIGNAL); }

void grow_stack_limit(rlim_t bytes) {
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = std::clamp(bytes, stack.rlim_cur, stack.rlim_max);
  setrlimit(RLIMIT_STACK, &stack);
}

std::chrono::microseconds time_of_the_reaped() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return std::chrono::seconds(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         std::chrono::microseconds(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

/// Puts the four descriptors at 0 to 3 and closes the rest, among them other watchers' sockets.
void keep_only(std::array<int, 4> descriptors) {
  for (int& descriptor : descriptors) descriptor = fcntl(descriptor, F_DUPFD, control_socket + 1);
  for (int place = 0; place <= control_socket; ++place) dup2(descriptors[place], place);
  fcntl(control_socket, F_SETFD, FD_CLOEXEC);
  closefrom(control_socket + 1);
}

/// Should the watcher itself be killed, its end of this pipe closes, and the kernel then signals
/// the program's group. The program has inherited the other end.
void tie_to_watcher(pid_t program, int lifeline) {
  fcntl(lifeline, F_SETOWN, -program);
  fcntl(lifeline, F_SETSIG, SIGKILL);
  fcntl(lifeline, F_SETFL, O_ASYNC);
}

/// Returns with the program unreaped, so that its id still names its group.
void await_end(pid_t program) {
  sigset_t child_ended;
  sigemptyset(&child_ended);
  sigaddset(&child_ended, SIGCHLD);
  std::array<pollfd, 2> events{
      {{control_socket, POLLIN}, {signalfd(-1, &child_ended, SFD_NONBLOCK), POLLIN}}};
  while (events[0].revents == 0) {
    siginfo_t ended{};
    if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid == program)
      return;
    if (ended.si_pid != 0) {
      waitpid(ended.si_pid, nullptr, 0);  // an orphan of the program's
      continue;
    }
    poll(events.data(), events.size(), -1);
    signalfd_siginfo taken{};
    [[maybe_unused]] const ssize_t size = read(events[1].fd, &taken, sizeof taken);
  }
}

/// Descendants that left the group become ours when their parents die. False if there were none.
bool kill_orphans() {
  std::array<char, 4096> list{};
  const int file = open("/proc/thread-self/children", O_RDONLY);
  const ssize_t size = read(file, list.data(), list.size());
  close(file);
  pid_t orphan = 0;
  for (ssize_t at = 0; at < size; ++at) {
    if (list[at] != ' ') {
      orphan = orphan * 10 + (list[at] - '0');
      continue;
    }
    if (kill(orphan, SIGKILL) != 0) return false;
    waitpid(orphan, nullptr, 0);
    orphan = 0;
  }
  return size > 0;
}

/// In its own process group, with none of our signal settings. Gives the errno.
int spawn(const Launch& launch, pid_t& program) {
  if (launch.folder != nullptr && chdir(launch.folder) != 0) return errno;
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  return posix_spawnp(&program, launch.arguments[0], nullptr, &attributes, launch.arguments,
                      launch.environment);
}

}  // namespace

void watch(const Launch& launch) {
  // Out of reach of Ctrl-C, and of signals meant for the owner's group or name.
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  std::signal(SIGCHLD, SIG_DFL);
  setpgid(0, 0);
  prctl(PR_SET_NAME, "watcher");
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  const rlimit no_core_files{0, 0};
  setrlimit(RLIMIT_CORE, &no_core_files);
  grow_stack_limit(launch.stack_bytes);
  // Bubblewrap would pass on our keys, such as Kerberos tickets.
  if (launch.is_sandboxed) syscall(SYS_keyctl, KEYCTL_JOIN_SESSION_KEYRING, nullptr);
  keep_only({launch.streams[0], launch.streams[1], launch.streams[2], launch.control});

  std::array<int, 2> lifeline{-1, -1};
  if (pipe(lifeline.data()) == 0) fcntl(lifeline[1], F_SETFD, FD_CLOEXEC);
  pid_t program = 0;
  const int error = spawn(launch, program);
  for (int stream = 0; stream < control_socket; ++stream) close(stream);
  tell_owner(error);
  if (error == 0) {
    tie_to_watcher(program, lifeline[0]);
    await_end(program);
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    int status = 0;
    waitpid(program, &status, 0);
    while (kill_orphans()) {
    }
    tell_owner(ProgramEnd{status, time_of_the_reaped()});
  }
  _exit(0);
}

}  // namespace ludex
