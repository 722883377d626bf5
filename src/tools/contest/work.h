#pragma once

#include <map>

#include "platform/files.h"

// One person's files, and which of them make the program.
namespace ludex {

inline constexpr std::size_t largest_work_mib = 16;

struct Upload {
  std::filesystem::path place;
  std::uint64_t age = 0;  ///< It is greater for a later one.
};

/// Each file, by the path that it has in the work.
using Work = std::map<std::filesystem::path, Upload>;

/// Of a file, or of a folder without what tools leave there.
Work work_at(const std::filesystem::path& path);

/// It changes with any name or byte.
std::string digest_of(const Work& work);

/// Empty unless it is C, C++, Java or Python.
std::string_view language_of(const std::filesystem::path& file);
/// Such as a report or a picture, which no program needs.
bool is_document(const std::filesystem::path& file);

struct Program {
  std::string_view language;
  Paths sources;  ///< In the work. For Python, only the one to run.
  Paths rivals;   ///< Other programs that might have been meant.
};

/// Scripts that test the program or make inputs for it are left aside. Fails if it stays unclear.
Result<Program> program_in(const Work& work);

}  // namespace ludex
