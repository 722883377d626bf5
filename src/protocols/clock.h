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

constexpr Allowance allowance_by(Milliseconds left, Milliseconds increment) {
  return {.time = share_of(left, increment), .clock = Allowance::GameTime{left, increment}};
}

/// Both players' time in one game.
class GameClock {
 public:
  static constexpr Milliseconds usual_move_time{1000};

  explicit GameClock(const TimeControl& both) : GameClock(both, both) {}
  GameClock(const TimeControl& first, const TimeControl& second) : controls_{first, second} {
    for (const Seat seat : seats)
      left_[seat] = control(seat).base.value_or(control(seat).move_time.value_or(usual_move_time));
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
    return control(seat).base ? used_[seat] + left_[seat] : moves_[seat] * left_[seat];
  }

  /// Takes time that leads to no move.
  void spend(Seat seat, Duration taken) {
    if (control(seat).base) left_[seat] -= taken;
  }

  [[nodiscard]] const PerSeat<int>& moves() const { return moves_; }
  /// Moves that are taken back lose their increments. The time that they took stays spent.
  void take_back_to(const PerSeat<int>& moves) {
    for (const Seat seat : seats)
      spend(seat, (moves_[seat] - moves[seat]) * control(seat).increment);
    moves_ = moves;
  }

  void charge(Seat seat, Duration taken) {
    ++moves_[seat];
    used_[seat] += taken;
    spend(seat, taken - control(seat).increment);
  }

 private:
  PerSeat<TimeControl> controls_;
  PerSeat<Duration> left_;
  PerSeat<Duration> used_{};
  PerSeat<int> moves_{};
};

}  // namespace ludex
