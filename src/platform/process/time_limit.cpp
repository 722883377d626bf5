#include "platform/process/child.h"

#include <fmt/core.h>

namespace ludex {
namespace {

using namespace std::chrono_literals;

/// Holds a program to its processor time. The clock matters only for one that sleeps or hangs.
class Timekeeper {
 public:
  explicit Timekeeper(Clock::duration limit) : limit_(limit) {}

  [[nodiscard]] Clock::time_point next_look() const { return last_look_ + 20ms; }

  /// Why its time is up, if it is.
  std::optional<std::string> look_at(const Child& child) {
    const Activity activity = child.activity();
    const Clock::time_point before = std::exchange(last_look_, Clock::now());
    if (!activity.wants_processor) idle_ += last_look_ - before;
    if (activity.processor_time > limit_)
      return fmt::format("it used more than {:g} s of processor time", seconds(limit_));
    const Clock::duration patience = 5 * limit_ + 2s;
    if (idle_ > patience)
      return fmt::format("it slept or waited for more than {:g} s", seconds(patience));
    // The kernel forgets the time of children that nobody waits for.
    if (last_look_ - start_ > 20 * patience)
      return fmt::format("it was still running after {:g} s", seconds(20 * patience));
    return std::nullopt;
  }

 private:
  static double seconds(Clock::duration time) {
    return std::chrono::duration<double>(time).count();
  }

  Clock::duration limit_;
  Clock::duration idle_{};
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_look_ = start_;
};

}  // namespace

std::optional<std::string> run_within(Child& child, Clock::duration limit,
                                      const std::function<bool()>& may_go_on) {
  Timekeeper keeper(limit);
  while (true) {
    const Child::Event event = child.wait(keeper.next_look());
    if (event == Child::Event::output) {
      if (!may_go_on()) return std::nullopt;
    } else if (auto overrun = keeper.look_at(child); overrun || event == Child::Event::ended) {
      return overrun;
    }
  }
}

}  // namespace ludex
