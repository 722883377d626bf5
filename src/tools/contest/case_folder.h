// Writing generated cases into a folder that may hold an earlier run's, and a coach's own work.
#pragma once

#include <map>

#include "platform/files.h"
#include "tools/contest/cases.h"

namespace ludex {

/// Their bytes, by their paths within a folder.
using Files = std::map<std::string, std::string>;

/// NAME.in, NAME.ans and NAME.desc. `subfolder` is empty or ends with a slash.
void add_files(const TestCase& test, const std::string& subfolder, Files& files);

class CaseFolder {
 public:
  /// It fails if the folder has generated cases and `force` is not set.
  static Result<CaseFolder> survey(std::filesystem::path folder, bool is_package, bool force,
                                   const Referee& referee);

  /// Writes the files and removes the earlier run's cases. Whatever a coach has added or edited
  /// stays instead, and is taken out of `files`. Gives the paths of such work.
  [[nodiscard]] Result<std::vector<std::string>> fill(Files& files) const;

 private:
  [[nodiscard]] std::vector<std::string> yield_to_coach(Files& files) const;
  [[nodiscard]] Status remove_earlier_but(const Files& files) const;

  std::filesystem::path folder_;
  bool is_package_ = false;
  bool force_ = false;
  // Within the folder, and without extensions.
  std::set<std::string> earlier_cases_;
  std::set<std::string> coachs_cases_;
};

/// A problem for Kattis, in the format that problemtools calls legacy, and for DOMjudge.
Files package_of(const Problem& problem, const std::vector<TestCase>& secret,
                 const Referee& referee, std::uint64_t seed);

}  // namespace ludex
