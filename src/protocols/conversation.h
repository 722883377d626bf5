#pragma once

#include <chrono>
#include <deque>
#include <map>

#include "text/line_splitter.h"

namespace ludex {

/// An engine's line to its referee. It can hear the next commands in the middle of a search.
class Conversation {
 public:
  /// `is_ready` tells whether the input can be read without waiting. `write` is false once nobody
  /// listens, even if it is given nothing.
  Conversation(Source input, std::function<bool()> is_ready,
               std::function<bool(std::string_view)> write)
      : lines_(std::move(input)), is_ready_(std::move(is_ready)), write_(std::move(write)) {}

  /// Waits for the next command. None at the end.
  std::optional<std::string> next();
  void say(std::string_view lines) { is_heard_ = is_heard_ && write_(lines); }

  /// Whether anyone waits for the answer to the last command. It and the next may be called very
  /// often, as they look only once a millisecond.
  bool is_awaited();
  /// Whether a search for the last command may go on. `order` ends it at once unless it comes after
  /// a command `until`. Otherwise it, or `quit`, ends it after the grace.
  bool lets_search(std::string_view order, std::string_view until = "quit");

  /// A search has a second's grace, so that a script which is piped in whole gets its answers.
  [[nodiscard]] bool is_past_grace() const { return elapsed() > std::chrono::seconds(1); }
  /// Since the last command was taken.
  [[nodiscard]] std::chrono::nanoseconds elapsed() const { return Clock::now() - taken_; }

  /// Waits for one more command to come. False if none can.
  bool await();
  [[nodiscard]] bool has(std::string_view command) const { return counts_.contains(command); }
  /// Takes the next command if it is this one.
  bool take(std::string_view command);
  [[nodiscard]] bool input_has_ended() const { return input_has_ended_; }

 private:
  using Clock = std::chrono::steady_clock;

  std::string pop();

  LineSplitter lines_;
  std::function<bool()> is_ready_;
  std::function<bool(std::string_view)> write_;
  std::deque<std::string> waiting_;
  std::map<std::string, int, std::less<>> counts_;  // of the waiting commands, by first word
  std::size_t waiting_size_ = 0;
  Clock::time_point taken_;
  Clock::time_point next_look_;
  bool input_has_ended_ = false;
  bool is_heard_ = true;
};

}  // namespace ludex
