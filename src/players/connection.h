#pragma once

#include <stop_token>

#include "platform/process/child.h"
#include "players/player.h"

namespace ludex {

/// The channel to another program.
class Connection final : public Channel {
 public:
  Connection(std::unique_ptr<Child> child, std::stop_token stop)
      : child_(std::move(child)), stop_(std::move(stop)) {}

  /// Drops any lines still unread. From now on, an answer must come within this time. `awaited`
  /// names it in a fault.
  void allow(Clock::duration time, std::string_view awaited);

  void send(std::string_view lines) override;
  std::string_view receive() override;

  /// Gives it a moment to leave by itself.
  void close();
  /// Reads what is ready of its standard error.
  void catch_up() { child_->wait(Clock::now()); }
  /// The end of its standard error.
  std::string last_words();

 private:
  [[noreturn]] void time_out() const;
  [[noreturn]] void report_end() const;

  std::unique_ptr<Child> child_;
  std::stop_token stop_;
  std::size_t taken_ = 0;  // of its output
  std::string line_;
  Clock::duration allowed_{};
  Clock::time_point deadline_;
  std::string_view awaited_;
};

}  // namespace ludex
