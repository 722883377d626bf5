#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

namespace ludex::test {

/// From what `grade --submissions --json` prints.
inline std::map<std::string, nlohmann::json> marks_by_name(const std::string& lines) {
  std::map<std::string, nlohmann::json> marks;
  std::istringstream stream(lines);
  for (std::string line; std::getline(stream, line);) {
    const auto student = nlohmann::json::parse(line);
    marks[student.at("name")] = student;
  }
  return marks;
}

}  // namespace ludex::test
