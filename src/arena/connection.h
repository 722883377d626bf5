#pragma once

#include <atomic>
#include <stdexcept>

#include "process/child.h"

namespace ludex::arena {

/// Unwinds a game that a bot has lost by its conduct. It reads as in "crashed: exit status 3".
struct Fault : std::runtime_error {
  using runtime_error::runtime_error;
};

/// Unwinds a game that is abandoned because the run is ending.
struct Abandoned : std::exception {};

/// Lines to and from a bot. Whatever goes wrong with it is a Fault.
class Channel {
 public:
  virtual ~Channel() = default;

  virtual void send(std::string_view lines) = 0;
  /// The next line, without its end. It lasts until the next call.
  virtual std::string_view receive() = 0;
  /// Skips to the next line that starts with the word, and gives the rest of it.
  std::string_view receive_after(std::string_view word);
};

/// The channel to another program.
class Connection final : public Channel {
 public:
  Connection(std::unique_ptr<Child> child, const std::atomic<bool>& stop)
      : child_(std::move(child)), stop_(stop) {}

  /// Drops any lines still unread. From now on, an answer must come within this time. `awaited`
  /// names it in a fault.
  void allow(Clock::duration time, std::string_view awaited);

  void send(std::string_view lines) override;
  std::string_view receive() override;

  /// Gives it a moment to leave by itself.
  void close();
  /// The end of its standard error.
  std::string last_words();

 private:
  [[noreturn]] void time_out() const;
  [[noreturn]] void report_end() const;

  std::unique_ptr<Child> child_;
  const std::atomic<bool>& stop_;
  std::size_t taken_ = 0;  // of its output
  std::string line_;
  Clock::duration allowed_{};
  Clock::time_point deadline_;
  std::string_view awaited_;
};

}  // namespace ludex::arena
