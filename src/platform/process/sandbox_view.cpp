#include "platform/process/sandbox_view.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "platform/files.h"
#include "platform/process/runtimes.h"
#include "text/fields.h"
#include "text/phrases.h"

namespace ludex {
namespace {

namespace fs = std::filesystem;
using Access = SandboxView::Access;

fs::path tidied(const fs::path& path) { return (path / "").lexically_normal().parent_path(); }

/// Shows the Python or Java that a program is or links to. False if it is neither.
bool show_runtime(const fs::path& program, bool may_be_environment, SandboxView& view) {
  const Paths chain = links_from(program);
  bool is_runtime = false;
  for (const fs::path& file : chain) {
    // An environment that a student points to may have another's code installed in it.
    const bool is_allowed = (file == program && may_be_environment) ||
                            !is_virtual_environment(file.parent_path().parent_path());
    for (const fs::path& part : is_allowed ? installation_of(file) : Paths()) {
      view.paths.emplace(part, Access::read);
      is_runtime = true;
    }
  }
  for (std::size_t step = 0; is_runtime && step + 1 < chain.size(); ++step)
    view.paths.emplace(chain[step], Access::link);
  return is_runtime;
}

/// What compilers and interpreters need.
struct Basics {
  Basics() {
    for (const char* pattern :
         {"usr", "bin", "lib", "lib64", "etc/alternatives", "etc/ld.so.cache", "etc/java*"}) {
      for (const fs::path& system : paths_like("/", pattern)) view.paths[system] = Access::read;
    }
    for (const char* name : {"python3", "java"}) {
      const fs::path program = program_on_path(name);
      const fs::path folder = program.parent_path();
      if (show_runtime(program, true, view) && folder != "/usr/bin" && folder != "/bin")
        path.insert(0, folder.string() + ':');
    }
  }

  SandboxView view;
  std::string path = "/usr/local/bin:/usr/bin:/bin";
};

const Basics& basics() {
  static const Basics found;
  return found;
}

/// People work under /usr too, as in a container's /usr/src/app.
void hide_workplace(SandboxView& view) {
  static const std::set<fs::path> system{".", "bin", "include", "lib", "lib64", "libexec", "share"};
  const fs::path here = fs::current_path();
  const fs::path root = holds("/usr/local", here) ? "/usr/local" : "/usr";
  if (!holds(root, here)) return;
  const fs::path top = *here.lexically_relative(root).begin();
  if (!system.contains(top)) view.paths[root / top] = Access::none;
}

/// What a script's first line names, if it is a script.
fs::path interpreter_of(const fs::path& file) {
  const std::string head = open_file(file)
                               .and_then([](const Source& bytes) { return read_up_to(bytes, 256); })
                               .value_or("");
  if (!head.starts_with("#!")) return {};
  std::string_view line = std::string_view(head).substr(2, head.find('\n') - 2);
  return fs::path(take_word(line)).lexically_normal();
}

bool show_runtime_of(const fs::path& file, bool is_strangers, SandboxView& view) {
  std::error_code ignored;
  if (!is_regular_file(file, ignored) || !may_run(file)) return false;
  if (const fs::path interpreter = interpreter_of(file); interpreter.is_absolute())
    show_runtime(interpreter, !is_strangers, view);
  return show_runtime(file, true, view);
}

/// The class files beside a main one. Strangers may share a folder, so each gets only those that
/// came from the same source file.
Paths classes_beside(const fs::path& main, bool is_strangers) {
  // A class file has each name after its length.
  std::string source = main.stem().string() + ".java";
  source.insert(0, std::string{'\0', static_cast<char>(source.size())});
  Paths classes = paths_like(main.parent_path(), "*.class");
  std::erase_if(classes, [&](const fs::path& file) {
    return is_strangers && file != main &&
           read_file(file, 16).value_or("").find(source) == std::string::npos;
  });
  return classes;
}

/// A Java command names classes and lists of places, not files.
Paths java_files(const Command& command, const fs::path& folder, bool is_strangers) {
  Paths files;
  const auto add = [&](const Paths& more) { files.insert(files.end(), more.begin(), more.end()); };
  for (const std::string& word : command) {
    std::istringstream places(word);
    for (std::string place; std::getline(places, place, ':');) {
      const fs::path path = folder / place;
      add(path.filename() == "*" ? paths_like(path.parent_path(), "*.jar") : Paths{path});
    }
    const fs::path main = folder / (replace_all(word, ".", "/") + ".class");
    if (!real_path(main).empty()) add(classes_beside(main, is_strangers));
  }
  return files;
}

Status show(const fs::path& path, Access access, bool is_strangers, SandboxView& view) {
  std::error_code ignored;
  if (is_strangers && is_symlink(path, ignored)) {
    return fail(
        fmt::format("{} is a link, which could lead to anyone's files; name the real one",
                    quote_up_to(path.lexically_proximate(fs::current_path()).string(), 200)));
  }
  if (exists(path, ignored)) view.paths[path] = access;
  return {};
}

Status show_named(const Command& command, const Confinement& confinement, SandboxView& view) {
  Paths named = paths_in(command, view.folder);
  for (const fs::path& path : confinement.shown) named.push_back(absolute(path));
  if (fs::path(command.front()).filename() == "java") {
    std::ranges::copy(java_files(command, view.folder, confinement.is_strangers),
                      std::back_inserter(named));
  }
  for (const fs::path& spelling : named) {
    const fs::path path = tidied(spelling);
    if (show_runtime_of(path, confinement.is_strangers, view)) continue;
    const bool is_outside_program =
        spelling == view.folder / command.front() && !holds(view.folder, path);
    if (!confinement.folder.empty() && !is_outside_program) continue;
    // A stray "." or "/" in a command must not show it everyone's files.
    if (holds(path, view.folder) || path == "/tmp" || holds("/proc", path) || holds("/dev", path))
      continue;
    if (Status shown = show(path, Access::read, confinement.is_strangers, view); !shown)
      return shown;
  }
  return {};
}

Status show_program(const std::string& name, SandboxView& view) {
  view.program = find_program(name, sandbox_path().c_str());
  if (view.program.find('/') == std::string::npos) {
    view.program = program_on_path(name);
    if (view.program.empty()) {
      return fail(
          fmt::format("cannot run {}: it is not on the PATH, and a program of your own "
                      "needs a path such as ./ before its name",
                      quote(name)));
    }
    if (!show_runtime_of(view.program, false, view)) view.paths[view.program] = Access::read;
  }
  if (!may_run(view.folder / view.program)) return system_failure("run " + quote(name));
  return {};
}

/// At each place where it would show.
void hide(const fs::path& secret, SandboxView& view) {
  const fs::path real = real_path(secret);
  Paths places;
  for (const auto& [path, access] : view.paths) {
    if (access == Access::link || access == Access::none) continue;
    if (const fs::path shown = real_path(path); holds(shown, real))
      places.push_back(tidied(path / real.lexically_relative(shown)));
  }
  for (const fs::path& place : places) view.paths[place] = Access::none;
}

/// Leaves out what an outer entry settles already, so that no link inside that is followed.
void drop_needless(SandboxView& view) {
  std::vector<std::pair<fs::path, Access>> outer;
  std::erase_if(view.paths, [&](const auto& entry) {
    const auto& [path, access] = entry;
    while (!outer.empty() && !holds(outer.back().first, path)) outer.pop_back();
    const bool is_covered = outer.empty() || outer.back().second == Access::none;
    if (access != Access::write && is_covered == (access == Access::none)) return true;
    outer.emplace_back(entry);
    return false;
  });
}

}  // namespace

Result<SandboxView> view_for(const Command& command, const Confinement& confinement) {
  SandboxView view = basics().view;
  view.folder = tidied(fs::current_path() / confinement.folder);
  hide_workplace(view);
  Status shown = show_program(command.front(), view);
  if (shown) shown = show_named(command, confinement, view);
  if (shown && !confinement.folder.empty()) {
    shown = show(view.folder, confinement.may_write ? Access::write : Access::read,
                 confinement.is_strangers, view);
  }
  if (!shown) return Failure(shown.error());
  for (const fs::path& secret : confinement.hidden) hide(secret, view);
  drop_needless(view);
  return view;
}

const std::string& sandbox_path() { return basics().path; }

Paths copies_of_ludex() {
  std::set<fs::path> prefixes{"/usr", "/usr/local"};
  for (const auto& [path, access] : basics().view.paths) prefixes.insert(path.parent_path());
  Paths copies{running_program};
  for (const fs::path& prefix : prefixes) {
    for (const char* pattern :
         {"bin/ludex*", "lib*/libludex*", "lib*/*/libludex*", "lib*/python3*/*-packages/ludex*"})
      std::ranges::copy(paths_like(prefix, pattern), std::back_inserter(copies));
  }
  return copies;
}

}  // namespace ludex
