#pragma once

#include "platform/process/confinement.h"
#include "protocols/clock.h"

namespace ludex::cli {

struct LimitOptions {
  std::size_t memory_mib = 0;  ///< 0 if not given.
  bool sandbox = false;
  bool no_sandbox = false;
};

struct ClockOptions {
  int move_time = 0;  ///< 0 if not given.
  std::string clock;
  int margin = static_cast<int>(TimeControl().margin.count());
  int startup_time = static_cast<int>(TimeControl().startup.count());
};
Result<TimeControl> time_control(const ClockOptions& options);

/// Who wrote the programs that a command runs.
enum class Author { user, strangers };

/// Strangers' programs get a sandbox unless the user declines it. It fails if a sandbox is due and
/// cannot work.
Result<Confinement> confinement_of(const LimitOptions& options, Author author);

}  // namespace ludex::cli
