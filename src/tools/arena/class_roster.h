#pragma once

#include "tools/arena/tournament.h"
#include "tools/contest/submission.h"

namespace ludex::arena {

/// A league whose roster is a class's download. Its bots speak UGI, and last as long as it does.
struct ClassRoster {
  std::vector<Contestant> bots;
  std::vector<std::string> unbuilt;  ///< Each has an error among the remarks.
  std::vector<Diagnostic> remarks;
  std::vector<std::unique_ptr<Submission>> builds;
};

Result<ClassRoster> build_roster(const std::string& download, Confinement confinement,
                                 std::size_t threads);

}  // namespace ludex::arena
