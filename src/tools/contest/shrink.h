#pragma once

#include "tools/contest/grader.h"

namespace ludex {

/// Removes parts of a failing input while it stays valid and keeps failing. When none can go, it
/// starts again from any simpler input that fails too. `on_progress` hears of each step.
Result<FailedCase> shrink(FailedCase failure, const Contest& contest, const Referee& referee,
                          const Grader& grader,
                          const std::function<void(const TestCase&)>& on_progress);

}  // namespace ludex
