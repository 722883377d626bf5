#pragma once

#include "platform/scratch_folder.h"
#include "tools/contest/work.h"

namespace ludex {

struct Student {
  std::string name;
  std::string id;           ///< Empty if the download has none.
  std::string_view system;  ///< Whose id it is, as in Label.
  std::string origin;       ///< One of their files or folders, for messages.
  Work work;
};

/// A class's work, as a teacher gets it.
struct Download {
  ScratchFolder unpacked;
  std::vector<Student> students;  ///< By name.
  /// An error for each piece of work that is left out, and notes.
  std::vector<Diagnostic> remarks;
};

/// Whether it is a folder or a zip.
bool is_download(const std::filesystem::path& path);

Result<Download> open_download(const std::string& path);

}  // namespace ludex
