#include "cli/console.h"

#include <fmt/core.h>

#include <cerrno>
#include <cstdlib>

namespace ludex::cli {
namespace {

std::string coloured(const Diagnostic& diagnostic) {
  constexpr std::array<std::pair<std::string_view, int>, 3> styles{
      {{"note", 36}, {"warning", 35}, {"error", 31}}};
  const auto [word, colour] = styles[static_cast<std::size_t>(diagnostic.severity)];
  std::string text = to_string(diagnostic);
  return text.replace(text.find(fmt::format(": {}: ", word)) + 2, word.size(),
                      fmt::format("\x1b[1;{}m{}\x1b[0m", colour, word));
}

}  // namespace

bool wants_colour(int descriptor) {
  const char* no_colour = std::getenv("NO_COLOR");
  return is_terminal(descriptor) && (no_colour == nullptr || *no_colour == '\0');
}

void Console::progress(std::string_view line) {
  if (!is_terminal_) return;
  const std::scoped_lock lock(progress_mutex_);
  next_progress_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
  shows_progress_ = true;
  write_all(standard_error, fmt::format("\r{}\x1b[K", line));
}

void Console::flush() {
  if (std::exchange(shows_progress_, false)) write_all(standard_error, "\r\x1b[K");
  const Status written = can_write_ ? write_all(standard_output, pending_) : Status();
  pending_.clear();
  if (!written) {
    can_write_ = false;
    status_ = exit_failure;
    // A reader such as `head` has all that it wants.
    if (errno != EPIPE) report(in_file("<stdout>", written.error()));
  }
}

void Console::say(std::string_view remark) {
  flush();
  write_all(standard_error, remark);  // There is nowhere left to report a failure.
}

void Console::report(const Diagnostic& diagnostic) {
  if (diagnostic.severity == Severity::error) status_ = exit_failure;
  say(wants_colour(standard_error) ? coloured(diagnostic) : to_string(diagnostic));
}

void Console::refuse(std::string message) {
  report({.message = std::move(message)});
  status_ = exit_usage;
}

ExitStatus Console::finish() {
  flush();
  return status_;
}

}  // namespace ludex::cli
