#pragma once

#include <string>

#include "text/diagnostic.h"

namespace ludex::cli {

/// One game's line in a file of saved games, which others may be saving to as well.
class SaveFile {
 public:
  explicit SaveFile(std::string path) : path_(std::move(path)) {}

  /// Fails if a game could not be added to the file safely. The game goes on from that line of it,
  /// if the number is not 0.
  Status open(std::size_t line_number);
  /// Adds the line after the others, or replaces the one saved before.
  Status save(std::string line);

 private:
  [[nodiscard]] Result<std::string> content(std::size_t limit_mib) const;

  std::string path_;
  std::string saved_line_;  // without its end
  std::size_t saved_at_ = 0;
};

}  // namespace ludex::cli
