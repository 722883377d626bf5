#pragma once

#include <chrono>
#include <deque>

#include "core/line_splitter.h"

namespace ludex::arena {

/// An engine's line to its referee. It can hear the next commands in the middle of a search.
class Conversation {
 public:
  /// `is_ready` tells whether the input can be read without waiting. `write` is false once nobody
  /// listens.
  Conversation(Source input, std::function<bool()> is_ready,
               std::function<bool(std::string_view)> write)
      : lines_(std::move(input)), is_ready_(std::move(is_ready)), write_(std::move(write)) {}

  /// Waits for the next command. None at the end.
  std::optional<std::string> next();
  void say(std::string_view lines) { is_heard_ = is_heard_ && write_(lines); }

  /// Takes in the commands that have come. It may be called very often, as it looks only once a
  /// millisecond.
  void listen();
  /// Waits for one more command to come. False if none can.
  bool await();

  /// Whether such a command has come, before any that starts with `until`.
  [[nodiscard]] bool has(std::string_view command, std::string_view until = "quit") const;
  /// Takes the next command if it is this one.
  bool take(std::string_view command);

  [[nodiscard]] bool is_heard() const { return is_heard_; }
  [[nodiscard]] bool input_has_ended() const { return input_has_ended_; }

  /// A search gets this long before `quit` ends it, so that a script which is piped in whole still
  /// gets its answers.
  static constexpr std::chrono::seconds grace{1};

 private:
  using Clock = std::chrono::steady_clock;

  LineSplitter lines_;
  std::function<bool()> is_ready_;
  std::function<bool(std::string_view)> write_;
  std::deque<std::string> waiting_;
  Clock::time_point next_look_;
  bool input_has_ended_ = false;
  bool is_heard_ = true;
};

}  // namespace ludex::arena
