#pragma once

#include <string>
#include <string_view>

#include "files/files.h"

namespace ludex {

/// A file that takes its name only once it is whole. Until then, whatever has that name is
/// untouched. Errors name the file.
class NewFile {
 public:
  static Result<NewFile> create(const std::string& path);

  NewFile(NewFile&& other) noexcept;
  ~NewFile();

  Status write(std::string_view bytes);
  Status overwrite_start(std::string_view bytes);
  /// For a library that must open the file itself.
  [[nodiscard]] std::string alias() const { return "/proc/self/fd/" + std::to_string(file_.get()); }
  /// From errno.
  [[nodiscard]] Failure failure() const;
  Status commit();

 private:
  NewFile() = default;
  [[nodiscard]] Status check_unused() const;

  std::string path_;
  std::string target_;     // the path with links followed
  std::string temporary_;  // empty once committed, and for a device or a pipe
  Descriptor file_;
};

Status write_file(const std::string& path, std::string_view bytes);

/// Fails if the file cannot be written, or holds something that is not `kind`: a slip of the flags
/// must not cost anyone their work.
Status check_replaceable(const std::string& path, std::string_view kind,
                         const std::function<bool(const std::string& bytes)>& is_such);
/// The same for a web page.
Status check_page(const std::string& path);

}  // namespace ludex
