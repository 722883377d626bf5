#include "platform/process/runtimes.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <sstream>

#include "platform/files.h"
#include "platform/process/child.h"
#include "text/fields.h"

namespace ludex {
namespace {

namespace fs = std::filesystem;

fs::path python_behind(const fs::path& shim) {
  const auto child = Child::start({shim, "-I", "-c", "import sys; print(sys.executable, end='')"});
  if (!child) return {};
  const Clock::time_point deadline = Clock::now() + std::chrono::minutes(1);
  while ((*child)->wait(deadline) == Child::Event::output) {
  }
  return (*child)->failure() ? "" : (*child)->output();
}

/// None that is a link to somewhere else.
Paths parts_in(const fs::path& prefix, std::initializer_list<const char*> names) {
  Paths parts;
  for (const char* name : names) {
    if (holds(real_path(prefix), real_path(prefix / name))) parts.push_back(prefix / name);
  }
  return parts;
}

Paths whole_installation(const fs::path& prefix) {
  if (!paths_like(prefix, "lib/libjava.so").empty())
    return parts_in(prefix, {"bin", "lib", "conf", "release"});
  return paths_like(prefix, "lib*/py*[23].*/os.py").empty()
             ? Paths()
             : parts_in(prefix, {"bin", "lib", "lib64"});
}

/// The prefix of the Python that a virtual environment was made from.
fs::path base_of(const fs::path& environment) {
  std::istringstream lines(read_file(environment / "pyvenv.cfg", 1).value_or(""));
  for (std::string key, value; std::getline(lines, key, '=') && std::getline(lines, value);) {
    if (trim_spaces(key) == "home")
      return fs::path(trim_spaces(value)).lexically_normal().parent_path();
  }
  return {};
}

}  // namespace

fs::path program_on_path(const std::string& name) {
  fs::path file = find_program(name);
  // A shim is run with all our rights, so it must not be whatever the current folder has.
  if (!file.is_absolute()) return {};
  if (!name.starts_with("python") || file.parent_path().filename() != "shims") return file;
  static std::mutex mutex;
  static std::map<fs::path, fs::path> pythons;
  const std::scoped_lock lock(mutex);
  if (!pythons.contains(file)) pythons[file] = python_behind(file);
  return pythons[file];
}

Paths links_from(const fs::path& program) {
  constexpr std::size_t most_links = 40;
  Paths chain{program};
  std::error_code ignored;
  while (chain.size() < most_links && is_symlink(chain.back(), ignored)) {
    const fs::path& link = chain.back();
    chain.push_back((link.parent_path() / read_symlink(link, ignored)).lexically_normal());
  }
  return chain;
}

Paths installation_of(const fs::path& program) {
  if (program.parent_path().filename() != "bin") return {};
  const fs::path prefix = program.parent_path().parent_path();
  if (!is_virtual_environment(prefix)) return whole_installation(prefix);
  Paths parts = parts_in(prefix, {"bin", "lib", "lib64", "pyvenv.cfg"});
  if (const fs::path base = base_of(prefix); base.is_absolute())
    std::ranges::copy(whole_installation(base), std::back_inserter(parts));
  return parts;
}

bool is_virtual_environment(const fs::path& folder) {
  std::error_code ignored;
  return is_regular_file(folder / "pyvenv.cfg", ignored);
}

Command java_options(std::size_t memory_mib) {
  constexpr std::size_t own_needs_mib = 64;
  constexpr std::size_t largest_stack_mib = 1024;
  const std::size_t heap_mib = memory_mib - std::min(own_needs_mib, memory_mib / 2);
  // One processor also chooses the collector that needs least memory, unless the command has one.
  return {"-XX:ActiveProcessorCount=1", "-XX:-UsePerfData", fmt::format("-Xmx{}m", heap_mib),
          fmt::format("-Xms{}m", std::min<std::size_t>(heap_mib, 8)),
          fmt::format("-Xss{}m", std::min(memory_mib, largest_stack_mib))};
}

}  // namespace ludex
