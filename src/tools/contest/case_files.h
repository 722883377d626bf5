#pragma once

#include <string>
#include <vector>

#include "tools/contest/cases.h"

// Test cases as a Kattis data/secret folder holds them.
namespace ludex {

struct LoadedCases {
  std::vector<TestCase> cases;
  /// An error for each test that is at fault and so left out, and warnings.
  std::vector<Diagnostic> remarks;
};

/// Every NAME.in at any depth, with its NAME.ans or NAME.out checked against our own answer.
/// Each subfolder is a group.
Result<LoadedCases> load_cases(const std::string& folder, const Referee& referee);

}  // namespace ludex
