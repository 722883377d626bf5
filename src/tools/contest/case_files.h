#pragma once

#include <string>
#include <vector>

#include "tools/contest/cases.h"

// Test cases as a Kattis data/secret folder holds them.
namespace ludex {

/// Writes NAME.in, NAME.ans and NAME.desc for each. Unless `overwrite` is set, it writes nothing
/// if any of them exists. Gives the number of other inputs that the folder already had.
Result<std::size_t> write_cases(const std::vector<TestCase>& cases, const std::string& folder,
                                bool overwrite);

struct LoadedCases {
  std::vector<TestCase> cases;
  /// An error for each test that is at fault and so left out, and warnings.
  std::vector<Diagnostic> remarks;
};

/// Every NAME.in at any depth, with its NAME.ans or NAME.out checked against our own answer.
Result<LoadedCases> load_cases(const std::string& folder, const Referee& referee);

}  // namespace ludex
