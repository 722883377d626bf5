#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "platform/files.h"
#include "platform/process/usage.h"
#include "platform/process/warden.h"
#include "platform/process/watcher.h"

namespace ludex {

using Clock = std::chrono::steady_clock;

enum class Stream { input, output, errors };
/// Is shown all the bytes that pass to and from a program.
using Tap = std::function<void(Stream, std::string_view bytes)>;

/// Another program, in its own process group. No call waits on it past a deadline, and neither it
/// nor anything that it starts outlives this object or this process.
class Child {
 public:
  static Result<std::unique_ptr<Child>> start(const Command& command,
                                              const Confinement& confinement = {},
                                              Tap tap = nullptr);

  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// Queues bytes for its standard input. They are written as it takes them.
  void send(std::string_view bytes);
  /// The bytes that it has yet to make room for.
  [[nodiscard]] std::size_t backlog() const { return unsent_.size(); }
  /// Its input ends after what is queued.
  void end_input();

  enum class Event { output, ended, deadline };

  /// Waits until output() has grown, or the program has ended and all its output is there.
  Event wait(Clock::time_point deadline);

  /// Its standard output so far. The caller may take from it.
  std::string& output() { return output_; }
  /// The end of its standard error.
  [[nodiscard]] const std::string& error_tail() const { return error_tail_; }
  /// After Event::ended: how it failed, as in "exit status 3", if it did.
  [[nodiscard]] std::optional<std::string> failure() const;
  [[nodiscard]] Activity activity() const;
  /// The limit that it was stopped for, if any.
  [[nodiscard]] Breach breach() const { return warden_ ? warden_->breach() : Breach::none; }

 private:
  Child() = default;

  void write_input();
  bool read_output();
  bool read_errors();
  bool read_some(Stream stream, Descriptor& pipe, std::string& text);

  Tap tap_;
  Confinement confinement_;
  std::optional<Warden> warden_;
  int watcher_ = -1;
  Descriptor control_;
  Descriptor input_pipe_;
  Descriptor input_far_end_;  // kept open, so that a write never raises SIGPIPE
  Descriptor output_pipe_;
  Descriptor error_pipe_;
  std::string unsent_;
  bool input_ends_ = false;
  std::string output_;
  std::string error_tail_;
  std::optional<ProgramEnd> ending_;
};

/// Waits until the program ends, runs out of time, or prints and `may_go_on` then says no. The
/// limit is of processor time, so a busy machine fails nobody. Gives the reason if it ran out.
std::optional<std::string> run_within(Child& child, Clock::duration limit,
                                      const std::function<bool()>& may_go_on);

}  // namespace ludex
