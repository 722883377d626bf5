#pragma once

#include "platform/process/child.h"

namespace ludex {

/// Waits until the program ends, runs out of time, or prints and `may_go_on` then says no. The
/// limit is of processor time, so a busy machine fails nobody. Gives the reason if it ran out.
std::optional<std::string> run_within(Child& child, Clock::duration limit,
                                      const std::function<bool()>& may_go_on);

}  // namespace ludex
