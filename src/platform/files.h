#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "text/source.h"

namespace ludex {

/// Owns an open file descriptor, or none.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int get() const { return number_; }
  /// False, with errno set, if what was written may be lost.
  bool close();

 private:
  int number_ = -1;
};

inline constexpr int standard_input = 0;
inline constexpr int standard_output = 1;
inline constexpr int standard_error = 2;

/// Takes all that is written to it, and keeps nothing.
inline constexpr std::string_view null_device = "/dev/null";
/// The file of this program, even if another has taken its name since it started.
inline constexpr std::string_view running_program = "/proc/self/exe";

bool is_terminal(int descriptor);
Descriptor duplicate(int descriptor);

/// The descriptor stays open.
Source descriptor_source(int descriptor);

/// Whether a read would return at once, after waiting this long for it.
bool is_readable(int descriptor, int milliseconds = 0);
/// Whether the other end of a pipe or terminal is gone.
bool has_hung_up(int descriptor);

/// Ludex's own in one of the user's folders, which the XDG specification places by a variable, or
/// else below the home. It need not exist.
std::filesystem::path user_folder(const char* variable, const char* below_home);

Result<Source> open_file(const std::string& path);

bool may_read(const std::string& path);
bool may_run(const std::string& path);

/// An error names the file.
Result<std::string> read_file(const std::string& path, std::size_t limit_mib);

/// The path of the folder's file with this name, in any letter case.
std::optional<std::string> find_in_any_case(const std::string& folder, std::string_view name);

/// Whether a file or folder is one that tools leave behind, and no part of anyone's work.
bool is_hidden(const std::filesystem::path& path);

/// Whether the path, which need not exist, is the folder or is below it once links are followed.
bool lies_in(const std::filesystem::path& path, const std::filesystem::path& folder);

using Paths = std::vector<std::filesystem::path>;

/// At any depth, sorted, and relative to the folder. Links and what is hidden are left out.
Paths files_below(const std::filesystem::path& folder);

/// The order in which people number things: 2.in before 10.in.
bool is_numbered_before(const std::string& name, const std::string& other);

Status write_all(int descriptor, std::string_view bytes);

/// "cannot open: No such file or directory", from errno.
Failure system_failure(std::string_view action);

/// Whether the inner path is the outer or below it, by their spelling alone.
bool holds(const std::filesystem::path& outer, const std::filesystem::path& inner);

/// Absolute and without links. Empty if there is no such file.
std::filesystem::path real_path(const std::filesystem::path& path);

/// What the folder has that fits a shell's pattern, such as "lib*/*.so".
Paths paths_like(const std::filesystem::path& folder, const std::string& pattern);

}  // namespace ludex
