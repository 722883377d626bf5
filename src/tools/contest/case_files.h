#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "tools/contest/cases.h"

// Test cases as a Kattis data/secret folder holds them.
namespace ludex {

/// Their bytes, by their paths within a folder.
using Files = std::map<std::string, std::string>;

/// NAME.in, NAME.ans and NAME.desc. `subfolder` is empty or ends with a slash.
void add_files(const TestCase& test, const std::string& subfolder, Files& files);

/// Unless `overwrite` is set, it writes nothing if any of them exists. Gives the number of other
/// inputs that the folder already had.
Result<std::size_t> write_files(const Files& files, const std::filesystem::path& folder,
                                bool overwrite);

struct LoadedCases {
  std::vector<TestCase> cases;
  /// An error for each test that is at fault and so left out, and warnings.
  std::vector<Diagnostic> remarks;
};

/// Every NAME.in at any depth, with its NAME.ans or NAME.out checked against our own answer.
/// Each subfolder is a group.
Result<LoadedCases> load_cases(const std::string& folder, const Referee& referee);

}  // namespace ludex
