#pragma once

#include "platform/files.h"

// Whose a file or folder of a download is, going by its name. docs/marking.md lists the patterns.
namespace ludex {

struct Label {
  std::string name;  ///< Empty if it is unclear.
  std::string id;
  std::string file;         ///< As the student called it, without any mark of a copy.
  std::uint64_t age = 0;    ///< It is greater for a later upload.
  std::string_view system;  ///< "moodle" or "canvas", if either has named it.
};

/// As Moodle or Canvas names it, if either has.
std::optional<Label> system_label(const std::string& filename);

/// For each of the programs, zips and folders that stand side by side in the folder of that name.
std::vector<Label> labels_of(const Paths& entries, const std::string& folder_name);

/// Takes the "(2)" out of "main (2).py", and gives that number.
std::uint64_t take_copy_number(std::string& filename);

/// Such as "class" or "Period 2".
bool names_a_class(const std::string& filename);

/// Whether Google Drive or GitHub Classroom gives such a name to a whole download.
bool names_a_download(const std::string& filename);

}  // namespace ludex
