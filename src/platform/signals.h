#pragma once

#include <stop_token>

namespace ludex {

/// From now on Ctrl-C, a hang-up or a scheduler's SIGTERM asks this source to stop, in place of
/// ending the program. The same signal again does end it.
std::stop_source catch_interrupts();

/// From now on a closed pipe or a limit on file sizes fails the write, and does not end the
/// program.
void survive_failed_writes();

}  // namespace ludex
