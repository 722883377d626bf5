#include "platform/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <memory>

#include <glob.h>
#include "text/unicode.h"

namespace ludex {

Descriptor::~Descriptor() { close(); }

bool Descriptor::close() { return number_ < 0 || ::close(std::exchange(number_, -1)) == 0; }

Failure system_failure(std::string_view action) {
  return fail(fmt::format("cannot {}: {}", action, std::generic_category().message(errno)));
}

bool is_terminal(int descriptor) { return isatty(descriptor) != 0; }

Descriptor duplicate(int descriptor) { return Descriptor(dup(descriptor)); }

Source descriptor_source(int descriptor) {
  return [descriptor](std::span<char> buffer) -> Result<std::size_t> {
    while (true) {
      const ssize_t count = read(descriptor, buffer.data(), buffer.size());
      if (count >= 0) return count;
      if (errno != EINTR) return system_failure("read");
    }
  };
}

bool is_readable(int descriptor, int milliseconds) {
  pollfd event{descriptor, POLLIN};
  return poll(&event, 1, milliseconds) > 0;
}

bool has_hung_up(int descriptor) {
  pollfd event{descriptor, 0};
  return poll(&event, 1, 0) > 0;
}

std::filesystem::path user_folder(const char* variable, const char* below_home) {
  const auto path_in = [](const char* name) {
    return std::filesystem::path(getenv(name) != nullptr ? getenv(name) : "");
  };
  const std::filesystem::path chosen = path_in(variable);
  return (chosen.is_absolute() ? chosen : path_in("HOME") / below_home) / "ludex";
}

Result<Source> open_file(const std::string& path) {
  const auto file = std::make_shared<Descriptor>(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status {};
  if (file->get() < 0 || fstat(file->get(), &status) != 0) return system_failure("open");
  if (S_ISDIR(status.st_mode)) return fail("this is a folder, not a file");
  return [file, read = descriptor_source(file->get())](std::span<char> buffer) {
    return read(buffer);
  };
}

bool may_read(const std::string& path) { return access(path.c_str(), R_OK) == 0; }
bool may_run(const std::string& path) { return access(path.c_str(), X_OK) == 0; }

Result<std::string> read_file(const std::string& path, std::size_t limit_mib) {
  return open_file(path)
      .and_then([&](const Source& source) { return read_all(source, limit_mib); })
      .map_error([&](const Diagnostic& error) { return in_file(path, error); });
}

std::optional<std::string> find_in_any_case(const std::string& folder, std::string_view name) {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (fold(entry.path().filename().string()) == fold(name)) return entry.path();
  }
  return std::nullopt;
}

bool is_hidden(const std::filesystem::path& path) {
  const std::string name = path.filename();
  return name.starts_with('.') || name == "__MACOSX" || name == "__pycache__" ||
         name == "Thumbs.db" || name == "desktop.ini";
}

bool lies_in(const std::filesystem::path& path, const std::filesystem::path& folder) {
  const auto whole = [](const std::filesystem::path& one) {
    std::error_code ignored;
    return (weakly_canonical(absolute(one / ".", ignored), ignored) / "").string();
  };
  return whole(path).starts_with(whole(folder));
}

Paths files_below(const std::filesystem::path& folder) {
  Paths files;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator entry(folder, error), end;
       !error && entry != end; entry.increment(error)) {
    if (is_hidden(entry->path()))
      entry.disable_recursion_pending();
    else if (is_regular_file(entry->symlink_status(error)))
      files.push_back(entry->path().lexically_relative(folder));
  }
  std::ranges::sort(files);
  return files;
}

bool is_numbered_before(const std::string& name, const std::string& other) {
  return strverscmp(name.c_str(), other.c_str()) < 0;
}

Status write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return system_failure("write");
    if (count > 0) bytes.remove_prefix(count);
  }
  return {};
}

bool holds(const std::filesystem::path& outer, const std::filesystem::path& inner) {
  return !outer.empty() && (inner / "").native().starts_with((outer / "").native());
}

std::filesystem::path real_path(const std::filesystem::path& path) {
  std::error_code ignored;
  return canonical(path, ignored);
}

Paths paths_like(const std::filesystem::path& folder, const std::string& pattern) {
  std::string whole;
  for (const char letter : (folder / "").string()) {
    if (letter != '/') whole += '\\';
    whole += letter;
  }
  glob_t found{};
  glob((whole + pattern).c_str(), 0, nullptr, &found);
  Paths paths(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  globfree(&found);
  return paths;
}

}  // namespace ludex
