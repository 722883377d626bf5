#pragma once

#include <algorithm>
#include <chrono>
#include <optional>
#include <string_view>

#include "game/bot.h"

namespace ludex {

using Milliseconds = std::chrono::milliseconds;
using Duration = std::chrono::steady_clock::duration;

struct TimeControl {
  /// With neither of these, built-in bots keep to their own budgets and are not timed.
  std::optional<Milliseconds> move_time;
  std::optional<Milliseconds> base;
  Milliseconds increment{0};
  Milliseconds margin{200};  ///< For the pipes and the scheduler.
  Milliseconds startup{10'000};

  [[nodiscard]] bool is_set() const { return move_time || base; }
};

/// Seconds, perhaps with a fraction, and perhaps after minutes and hours, as in "15:00".
std::optional<Milliseconds> parse_time(std::string_view text);

/// What a sensible player spends on one move.
constexpr Milliseconds share_of(Milliseconds left, Milliseconds increment) {
  return std::min(left / 20 + increment * 3 / 4, left / 2);
}

inline Allowance allowance_by(Milliseconds left, Milliseconds increment) {
  return {.time = share_of(left, increment), .clock = Allowance::GameTime{left, increment}};
}

/// Both players' time in one game.
class GameClock {
 public:
  static constexpr Milliseconds usual_move_time{1000};

  explicit GameClock(const TimeControl& both) : GameClock(both, both) {}
  GameClock(const TimeControl& first, const TimeControl& second) : controls_{first, second} {
    for (const Seat seat : seats)
      left_[seat] = control(seat).base ? *control(seat).base : move_time(seat);
  }

  [[nodiscard]] const TimeControl& control(Seat seat) const { return controls_[seat]; }
  /// For the rest of the game if there is a base, and otherwise for the move.
  [[nodiscard]] Milliseconds left(Seat seat) const {
    return std::chrono::floor<Milliseconds>(std::max(left_[seat], Duration()));
  }
  /// A move that takes longer loses. Under a base, what is used of the margin stays owed.
  [[nodiscard]] Duration limit(Seat seat) const { return left_[seat] + control(seat).margin; }
  [[nodiscard]] const PerSeat<Duration>& used() const { return used_; }

  /// What the moves so far could have taken in all.
  [[nodiscard]] Duration granted(Seat seat) const {
    return control(seat).base ? used_[seat] + left_[seat] : moves_[seat] * move_time(seat);
  }

  void set_left(Seat seat, Duration left) { left_[seat] = left; }

  void run(Seat seat, Duration passed) {
    used_[seat] += passed;
    left_[seat] -= passed;
  }

  /// After a move, which may gain the increment.
  void press(Seat seat, bool gains) {
    ++moves_[seat];
    settle(seat, gains ? control(seat).increment : Milliseconds());
  }

  void take_back(Seat seat, bool had_gained) {
    settle(seat, had_gained ? -control(seat).increment : Milliseconds());
  }

 private:
  [[nodiscard]] Duration move_time(Seat seat) const {
    return control(seat).move_time.value_or(usual_move_time);
  }

  void settle(Seat seat, Milliseconds gain) {
    left_[seat] = control(seat).base ? left_[seat] + gain : move_time(seat);
  }

  PerSeat<TimeControl> controls_;
  PerSeat<Duration> left_;
  PerSeat<Duration> used_{};
  PerSeat<int> moves_{};
};

}  // namespace ludex
