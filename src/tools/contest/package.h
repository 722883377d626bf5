#pragma once

#include "tools/contest/case_folder.h"

namespace ludex {

/// A problem for Kattis, in the format that problemtools calls legacy, and for DOMjudge.
Files package_of(const Problem& problem, const std::vector<TestCase>& secret,
                 const Referee& referee, std::uint64_t seed);

}  // namespace ludex
