#include "platform/process/confinement.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <thread>

#include "platform/process/child.h"
#include "platform/process/runtimes.h"
#include "platform/process/sandbox_view.h"
#include "text/fields.h"
#include "text/phrases.h"

namespace ludex {

std::size_t Confinement::most_threads() {
  // A pool of workers has one for each processor.
  static const std::size_t most = std::max(100U, 2 * std::thread::hardware_concurrency());
  return most;
}

Result<Command> in_sandbox(const Command& command, const Confinement& confinement) {
  namespace fs = std::filesystem;
  using Access = SandboxView::Access;
  const Result<SandboxView> view = view_for(command, confinement);
  if (!view) return Failure(view.error());
  // It starts in the program's folder, where a PATH with "." could find another bwrap.
  const fs::path bubblewrap = program_on_path("bwrap");
  if (bubblewrap.empty()) return fail("there is no 'bwrap' on the PATH");

  Command words{bubblewrap,          "--unshare-all", "--unshare-user", "--disable-userns",
                "--die-with-parent", "--new-session", "--cap-drop",     "ALL"};
  const auto add = [&](const Command& more) {
    words.insert(words.end(), more.begin(), more.end());
  };
  const std::string scratch_bytes = std::to_string(64 * mib);
  add({"--hostname", "localhost", "--proc", "/proc", "--dev", "/dev"});
  for (const char* scratch : {"/tmp", "/dev/shm"})
    add({"--size", scratch_bytes, "--tmpfs", scratch});
  Paths read_only{"/proc", "/dev", "/"};
  std::error_code ignored;
  for (const auto& [path, access] : view->paths) {
    if (access == Access::link) {
      add({"--symlink", read_symlink(path, ignored), path});
    } else if (access != Access::none) {
      add({access == Access::write ? "--bind" : "--ro-bind", path, path});
    } else if (is_directory(path, ignored)) {
      add({"--tmpfs", read_only.emplace_back(path)});
    } else {
      add({"--ro-bind", "/dev/null", path});
    }
  }
  add({"--dir", view->folder});
  for (const fs::path& mount : read_only) add({"--remount-ro", mount});
  // These hold between the warden's rounds.
  add({"--chdir", view->folder, "--", "prlimit", "--fsize=" + scratch_bytes,
       fmt::format("--nproc={}", 10 * Confinement::most_threads()), "--", view->program});
  words.insert(words.end(), command.begin() + 1, command.end());
  return words;
}

std::vector<std::string> environment_in(const Confinement& confinement) {
  std::vector<std::string> variables;
  if (confinement.is_sandboxed) {
    // Numerical libraries would start a thread for each core.
    variables = {"PATH=" + sandbox_path(), "HOME=/tmp", "LANG=C.UTF-8", "OMP_NUM_THREADS=1"};
  } else {
    for (char** variable = environ; *variable != nullptr; ++variable)
      variables.emplace_back(*variable);
  }
  if (confinement.memory_mib == 0) return variables;
  // A variable also reaches a Java that a script starts. Of two options the later counts.
  const std::string name = "JDK_JAVA_OPTIONS=";
  auto java = std::ranges::find_if(
      variables, [&](const std::string& variable) { return variable.starts_with(name); });
  if (java == variables.end()) java = variables.insert(java, name);
  for (const std::string& option : java_options(confinement.memory_mib))
    java->insert(name.size(), option + ' ');
  return variables;
}

Status check_sandbox() {
  const auto child = Child::start({"true"}, {.is_sandboxed = true});
  if (!child) return Failure(child.error());
  if ((*child)->wait(Clock::now() + std::chrono::minutes(1)) != Child::Event::ended)
    return fail("bwrap does not answer");
  if (!(*child)->failure()) return {};
  return fail(quote_up_to(trim_spaces(replace_all((*child)->error_tail(), "\n", " ")), 200));
}

}  // namespace ludex
