#pragma once

#include <stop_token>

namespace ludex {

/// From now on Ctrl-C, a hang-up or a scheduler's SIGTERM asks this source to stop, in place of
/// ending the program. The same signal again does end it.
std::stop_source catch_interrupts();

}  // namespace ludex
