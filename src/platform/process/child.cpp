#include "platform/process/child.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "text/phrases.h"

namespace ludex {
namespace {

constexpr std::size_t kept_error_bytes = 2000;

bool make_pipe(Descriptor& read_end, Descriptor& write_end) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return false;
  read_end = Descriptor(ends[0]);
  write_end = Descriptor(ends[1]);
  return true;
}

template <class Message>
Message hear_watcher(const Descriptor& control, Message if_gone) {
  Message value{};
  const ssize_t size = TEMP_FAILURE_RETRY(recv(control.get(), &value, sizeof value, MSG_WAITALL));
  return size == sizeof value ? value : if_gone;
}

/// As large as its memory, as contest judges have it. Each thread reserves as much, which the
/// kernel refuses if the machine has less.
std::size_t stack_bytes_in(const Confinement& confinement) {
  static const std::size_t machine = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
  return std::min(confinement.memory_mib * mib, machine / 2);
}

std::string_view advice(int error, const std::string& program) {
  if (error == ENOEXEC) return "; a script needs a #! line, or its interpreter before it";
  if (error != ENOENT) return "";
  if (program.find(' ') != std::string::npos)
    return "; give the program and its arguments as separate words";
  const bool is_here = program.find('/') == std::string::npos && access(program.c_str(), F_OK) == 0;
  return is_here ? "; a program in this folder needs ./ before its name" : "";
}

}  // namespace

Result<std::unique_ptr<Child>> Child::start(const Command& command, const Confinement& confinement,
                                            Tap tap) {
  Result<Command> words = confinement.is_sandboxed ? in_sandbox(command, confinement) : command;
  if (!words) return Failure(words.error());
  const auto cannot_run = [&] { return system_failure("run " + quote(command.front())); };
  std::unique_ptr<Child> child(new Child);
  child->tap_ = std::move(tap);
  child->confinement_ = confinement;
  Descriptor output_far_end;
  Descriptor error_far_end;
  std::array<int, 2> sockets{};
  if (!make_pipe(child->input_far_end_, child->input_pipe_) ||
      !make_pipe(child->output_pipe_, output_far_end) ||
      !make_pipe(child->error_pipe_, error_far_end) ||
      socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()) != 0) {
    return cannot_run();
  }
  child->control_ = Descriptor(sockets[0]);
  Descriptor control_far_end(sockets[1]);
  for (const Descriptor* ours : {&child->input_pipe_, &child->output_pipe_, &child->error_pipe_}) {
    fcntl(ours->get(), F_SETFL, O_NONBLOCK);
  }

  std::vector<std::string> variables = environment_in(confinement);
  const std::vector<char*> arguments = null_ended(*words);
  const std::vector<char*> environment = null_ended(variables);
  const std::size_t stack_bytes = stack_bytes_in(confinement);
  child->watcher_ = fork();
  if (child->watcher_ < 0) return cannot_run();
  if (child->watcher_ == 0) {
    watch({arguments.data(),
           environment.data(),
           confinement.folder.empty() ? nullptr : confinement.folder.c_str(),
           {child->input_far_end_.get(), output_far_end.get(), error_far_end.get()},
           control_far_end.get(),
           stack_bytes,
           confinement.is_sandboxed});
  }
  control_far_end = {};
  const int error = hear_watcher(child->control_, ECHILD);
  if (error != 0) {
    return fail(fmt::format("cannot run {}: {}{}", quote(words->front()),
                            std::generic_category().message(error), advice(error, words->front())));
  }
  if (confinement.memory_mib > 0) {
    child->warden_.emplace(child->watcher_, confinement,
                           [control = child->control_.get()] { shutdown(control, SHUT_WR); });
  }
  return child;
}

Child::~Child() {
  warden_.reset();
  if (watcher_ < 0) return;
  shutdown(control_.get(), SHUT_RDWR);
  TEMP_FAILURE_RETRY(waitpid(watcher_, nullptr, 0));
}

void Child::send(std::string_view bytes) {
  if (tap_) tap_(Stream::input, bytes);
  unsent_ += bytes;
  write_input();
}

void Child::end_input() {
  input_ends_ = true;
  write_input();
}

void Child::write_input() {
  const ssize_t size =
      unsent_.empty() ? 0 : write(input_pipe_.get(), unsent_.data(), unsent_.size());
  if (size > 0) unsent_.erase(0, size);
  if (unsent_.empty() && input_ends_) input_pipe_ = {};
}

/// Appends what is ready, if anything, and closes the pipe at its end.
bool Child::read_some(Stream stream, Descriptor& pipe, std::string& text) {
  std::array<char, 1 << 14> buffer;
  const ssize_t size = read(pipe.get(), buffer.data(), buffer.size());
  if (size == 0) pipe = {};
  if (size <= 0) return false;
  std::string_view bytes(buffer.data(), size);
  // Java remarks on the options that we gave it.
  if (stream == Stream::errors && confinement_.memory_mib > 0 &&
      bytes.starts_with("NOTE: Picked up JDK_JAVA_OPTIONS:"))
    bytes.remove_prefix(bytes.find('\n') + 1);
  if (tap_) tap_(stream, bytes);
  text += bytes;
  return true;
}

bool Child::read_output() { return read_some(Stream::output, output_pipe_, output_); }

bool Child::read_errors() {
  const bool grew = read_some(Stream::errors, error_pipe_, error_tail_);
  if (error_tail_.size() > kept_error_bytes)
    error_tail_.erase(0, error_tail_.size() - kept_error_bytes);
  return grew;
}

Child::Event Child::wait(Clock::time_point deadline) {
  while (!ending_) {
    std::array<pollfd, 4> events{{{output_pipe_.get(), POLLIN},
                                  {error_pipe_.get(), POLLIN},
                                  {unsent_.empty() ? -1 : input_pipe_.get(), POLLOUT},
                                  {control_.get(), POLLIN}}};
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
    poll(events.data(), events.size(), static_cast<int>(std::clamp<std::int64_t>(left, 0, 60'000)));
    if (events[1].revents != 0) read_errors();
    if (events[2].revents != 0) write_input();
    if (events[3].revents != 0) {
      ending_ = hear_watcher(control_, ProgramEnd{SIGKILL});
    } else if (left <= 0) {
      return Event::deadline;
    } else if (events[0].revents != 0 && read_output()) {
      return Event::output;
    }
  }
  // Every writer is gone, so the pipes hold all that is left.
  if (read_output()) return Event::output;
  while (read_errors()) {
  }
  return Event::ended;
}

Activity Child::activity() const {
  return ending_ ? Activity{ending_->processor_time} : activity_below(watcher_);
}

std::optional<std::string> Child::failure() const {
  if (breach() == Breach::memory)
    return fmt::format("more than {} MiB of memory", confinement_.memory_mib);
  if (breach() == Breach::threads)
    return fmt::format("more than {} processes and threads", Confinement::most_threads());
  const int status = ending_ ? ending_->wait_status : 0;
  int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  // Bubblewrap passes a signal on as a shell does.
  if (confinement_.is_sandboxed && WEXITSTATUS(status) > 128 && WEXITSTATUS(status) < 160)
    signal = WEXITSTATUS(status) - 128;
  if (signal != 0) {
    const char* const name = sigdescr_np(signal);
    return fmt::format("signal {} ({})", signal, name != nullptr ? name : "unnamed");
  }
  if (WEXITSTATUS(status) != 0) return fmt::format("exit status {}", WEXITSTATUS(status));
  return std::nullopt;
}

}  // namespace ludex
