#include "process/confinement.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "process/child.h"
#include "text/fields.h"
#include "text/phrases.h"

namespace ludex {
namespace {

constexpr const char* system_path = "/usr/local/bin:/usr/bin:/bin";
constexpr std::size_t scratch_bytes = 64 * mib;

/// What compilers and interpreters need.
std::vector<std::string> system_files() {
  std::vector<std::string> paths{
      "/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"};
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator("/etc", ignored)) {
    if (entry.path().filename().string().starts_with("java")) paths.push_back(entry.path());
  }
  return paths;
}

bool holds(const std::filesystem::path& outer, const std::filesystem::path& inner) {
  return (inner / "").string().starts_with((outer / "").string());
}

/// A stray "." or "/" in a command must not show it everyone's files.
bool is_own(const std::filesystem::path& named, const std::filesystem::path& working_folder) {
  return !holds(named, working_folder) && named != "/tmp" &&
         std::ranges::none_of(std::array{"/usr", "/bin", "/proc", "/dev"},
                              [&](const char* system) { return holds(system, named); });
}

}  // namespace

Result<Command> in_sandbox(const Command& command, const Confinement& confinement) {
  namespace fs = std::filesystem;
  const fs::path folder = (fs::current_path() / confinement.folder).lexically_normal();
  const std::string program = find_program(command.front(), system_path);
  if (program.find('/') == std::string::npos)
    return fail(
        fmt::format("cannot run {}: a sandbox looks only in {}, and a program of your own "
                    "needs a path such as ./ before its name",
                    quote(program), system_path));
  if (access((folder / program).c_str(), X_OK) != 0) return system_failure("run " + quote(program));

  Command words{"bwrap",
                "--unshare-all",
                "--unshare-user",
                "--disable-userns",
                "--die-with-parent",
                "--new-session",
                "--cap-drop",
                "ALL",
                "--clearenv"};
  const auto add = [&](const Command& more) {
    words.insert(words.end(), more.begin(), more.end());
  };
  add({"--setenv", "PATH", system_path, "--setenv", "HOME", "/tmp", "--setenv", "LANG", "C.UTF-8"});
  // Numerical libraries would start a thread for each core.
  add({"--setenv", "OMP_NUM_THREADS", "1"});
  for (const std::string& path : system_files()) add({"--ro-bind-try", path, path});
  add({"--proc", "/proc", "--dev", "/dev", "--size", std::to_string(scratch_bytes), "--tmpfs",
       "/tmp", "--dir", folder});
  if (!confinement.folder.empty())
    add({confinement.may_write ? "--bind" : "--ro-bind", folder, folder});
  // A file in its own folder may be a link to another's, which must lead nowhere.
  for (const fs::path& path : confinement.folder.empty() ? paths_in(command, "") : Paths()) {
    const fs::path whole = (folder / path).lexically_normal();
    if (is_own(whole, folder)) add({"--ro-bind", whole, whole});
  }
  for (const char* mount : {"/proc", "/dev", "/"}) add({"--remount-ro", mount});
  // These hold between the warden's rounds.
  add({"--chdir", folder, "--", "prlimit", fmt::format("--fsize={}", scratch_bytes),
       fmt::format("--nproc={}", 10 * Confinement::most_threads), "--"});
  add(command);
  return words;
}

Status check_sandbox() {
  const auto refusal = [](std::string_view cause) {
    return fail(fmt::format(
        "--sandbox cannot work here, so nothing was run: {}; it needs bubblewrap 0.8 or later, "
        "and the right to make user namespaces",
        cause));
  };
  const auto child = Child::start({"true"}, {.is_sandboxed = true});
  if (!child) return refusal(child.error().message);
  if ((*child)->wait(Clock::now() + std::chrono::minutes(1)) != Child::Event::ended)
    return refusal("bwrap does not answer");
  if (!(*child)->failure()) return {};
  return refusal(quote_up_to(trim_spaces(replace_all((*child)->error_tail(), "\n", " ")), 200));
}

}  // namespace ludex
