#pragma once

#include "contest/grader.h"

namespace ludex {

/// Removes parts of a failing input while it stays valid and keeps failing, until no single part
/// can go. `on_progress` hears of each smaller input.
Result<FailedCase> shrink(FailedCase failure, const Contest& contest, const Referee& referee,
                          const Grader& grader,
                          const std::function<void(const TestCase&)>& on_progress);

}  // namespace ludex
