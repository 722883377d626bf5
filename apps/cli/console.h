#pragma once

#include <chrono>
#include <mutex>
#include <string>

#include "platform/files.h"

namespace ludex::cli {

enum ExitStatus {
  exit_success = 0,
  exit_failure = 1,
  exit_usage = 2,
  exit_kattis_valid = 42,
  exit_kattis_invalid = 43,
  exit_interrupted = 130
};

/// Standard output for results and standard error for the rest, kept in order.
class Console {
 public:
  /// Results are appended here, and written by the next flush.
  std::string& out() { return pending_; }

  void flush();
  void flush_if_large() {
    if (pending_.size() >= 1 << 16) flush();
  }
  [[nodiscard]] bool can_write() const { return can_write_; }

  void report(const Diagnostic& diagnostic);
  void say(std::string_view remark);
  /// Reports a wrong call.
  void refuse(std::string message);

  /// An error that is in no file is in the flags.
  void report_or_refuse(const Diagnostic& error) {
    error.file.empty() ? refuse(error.message) : report(error);
  }

  void set_status(ExitStatus status) { status_ = status; }

  /// Shows a passing line on a terminal, until anything else is written. Any thread may call it.
  void progress(std::string_view line);

  /// Whether there is a terminal, and the last such line has stood long enough to be read.
  [[nodiscard]] bool wants_progress() const {
    return is_terminal_ && std::chrono::steady_clock::now() >= next_progress_;
  }

  /// Flushes, and gives the status that the program should end with.
  ExitStatus finish();

 private:
  const bool is_terminal_ = is_terminal(standard_error);
  std::chrono::steady_clock::time_point next_progress_;
  std::mutex progress_mutex_;
  bool shows_progress_ = false;
  std::string pending_;
  bool can_write_ = true;
  ExitStatus status_ = exit_success;
};

/// Whether the descriptor is a terminal whose user has not asked for no colour.
bool wants_colour(int descriptor);

}  // namespace ludex::cli
