#pragma once

#include "tools/contest/marking/marks.h"

namespace ludex {

/// A page for each student, and class.html for the teacher, by their names.
std::map<std::string, std::string> feedback_pages(const std::vector<Marks>& all,
                                                  const std::vector<Diagnostic>& unmarked,
                                                  const Referee& referee, double extra_text_cost);

}  // namespace ludex
