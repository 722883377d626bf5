#pragma once

#include "protocols/clock.h"

namespace ludex::othello {

/// One side's clock as GTP has it: main time, then periods in each of which so many moves are due.
class ByoYomi {
 public:
  /// No limit.
  ByoYomi() = default;
  ByoYomi(Milliseconds main, Milliseconds period, int moves)
      : is_limited_(period > Milliseconds() ? moves > 0 : main > Milliseconds()),
        main_(main),
        period_(period),
        moves_(period > Milliseconds() ? moves : 0),
        period_left_(period),
        moves_left_(moves_) {}

  /// As `time_left` gives it: with no moves due, it is main time. Two zeros set no limit.
  void set_left(Milliseconds left, int moves) {
    is_limited_ |= left > Milliseconds() || moves > 0;
    main_ = moves == 0 ? left : Milliseconds();
    period_left_ = moves == 0 ? period_ : left;
    moves_left_ = moves == 0 ? moves_ : moves;
  }

  /// For the next move. A little of a period is kept back for the pipes.
  [[nodiscard]] Allowance allowance() const {
    if (!is_limited_) return {};
    if (moves_left_ == 0) return allowance_by(main_, {});
    return {.time = share_of(main_, {}) + period_left_ * 9 / 10 / moves_left_};
  }

  void charge(Milliseconds taken) {
    const Milliseconds overtime = taken - std::min(taken, main_);
    main_ -= taken - overtime;
    if (main_ > Milliseconds() || moves_left_ == 0) return;
    period_left_ -= std::min(overtime, period_left_);
    if (--moves_left_ == 0) period_left_ = period_, moves_left_ = moves_;
  }

 private:
  bool is_limited_ = false;
  Milliseconds main_{};
  Milliseconds period_{};
  int moves_ = 0;
  Milliseconds period_left_{};
  int moves_left_ = 0;
};

}  // namespace ludex::othello
