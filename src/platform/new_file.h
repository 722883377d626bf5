// The one way in which Ludex writes a file: the rule for what may be replaced, and replacing it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "platform/files.h"

namespace ludex {

struct FileKind {
  std::string name = "of the kind that is written";  ///< As in "an SVG picture".
  /// Whether the plain file at this path is one. Null if none is.
  std::function<bool(const std::string& path)> includes;
};

/// Files whose first 64 kB pass the test.
FileKind kind_by_head(std::string name, std::function<bool(std::string_view head)> is_such);
FileKind web_page();

/// Where a command writes. A file that is there is replaced only if it is empty or of the same
/// kind, and is no input. `force` lifts that, but never for a file that a program has locked.
struct Destination {
  std::string path;
  FileKind kind;
  std::vector<std::string> inputs;  ///< "-" is standard input.
  bool force = false;

  /// For a caller that has read the file, and writes all of it back with more.
  static Destination extended(std::string path) { return {.path = std::move(path), .force = true}; }
};

/// A file that takes its name only once it is whole and on the disk. Until then, whatever has that
/// name is untouched. Errors name the file.
class NewFile {
 public:
  static Result<NewFile> create(Destination destination);

  NewFile(NewFile&& other) noexcept;
  ~NewFile();

  Status write(std::string_view bytes);
  Status overwrite_start(std::string_view bytes);
  /// For a library that must open the file itself.
  [[nodiscard]] std::string alias() const { return "/proc/self/fd/" + std::to_string(file_.get()); }
  /// From errno.
  [[nodiscard]] Failure failure() const;
  /// Whether a file with something in it would give way.
  [[nodiscard]] bool replaces() const;
  Status commit() { return commit_all({this, 1}); }

  /// Waits for the disk about as long as for one file.
  static Status commit_all(std::span<NewFile> files);

 private:
  explicit NewFile(Destination destination) : destination_(std::move(destination)) {}
  [[nodiscard]] Status check_rule() const;
  Status name_temporary(const std::function<bool(const char* name)>& make);
  Status take_name();

  Destination destination_;
  std::filesystem::path target_;  // with links followed; empty for a device or a pipe
  std::string temporary_;         // its name meanwhile, if it has one
  Descriptor file_;
};

/// Fails as writing would, so that this need not come to light only after a long run.
Status check_writable(const Destination& destination);

/// Empties the file and opens it, for a log that is read while it grows.
Result<Descriptor> write_in_place(const Destination& destination);

Status write_file(const Destination& destination, std::string_view bytes);

}  // namespace ludex
