#include "tools/contest/submission.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <map>

#include "text/fields.h"
#include "text/phrases.h"

namespace ludex {
namespace {

namespace fs = std::filesystem;

constexpr auto compile_time = std::chrono::seconds(60);
constexpr std::size_t compiler_memory_mib = 2048;
constexpr std::size_t largest_submission_mib = 16;

std::string_view language_of(const fs::path& file) {
  static const std::map<std::string, std::string_view> by_extension{
      {".c", "C"},     {".cc", "C++"},    {".cpp", "C++"},  {".cxx", "C++"},
      {".c++", "C++"}, {".java", "Java"}, {".py", "Python"}};
  const auto found = by_extension.find(fold(file.extension().string()));
  return file.extension() == ".C" ? "C++" : found == by_extension.end() ? "" : found->second;
}

Command joined(Command first, const Command& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace

bool needs_building(const fs::path& path) {
  std::error_code ignored;
  if (is_directory(path, ignored)) return path.has_parent_path() || find_program(path) == path;
  return !language_of(path).empty() && is_regular_file(path, ignored) &&
         !(access(path.c_str(), X_OK) == 0 &&
           read_file(path, largest_submission_mib).value_or("").starts_with("#!"));
}

Submission::~Submission() {
  std::error_code ignored;
  fs::remove_all(confinement_.folder, ignored);
}

Result<std::unique_ptr<Submission>> Submission::build(const fs::path& path,
                                                      const Confinement& limits) {
  std::error_code ignored;
  std::string folder = absolute(fs::temp_directory_path(ignored), ignored) / "ludex-XXXXXX";
  if (mkdtemp(folder.data()) == nullptr) return system_failure("make a temporary folder");
  std::unique_ptr<Submission> own(new Submission);
  own->confinement_ = {limits.memory_mib, limits.is_sandboxed, folder};
  const Result<Command> sources = own->copy(path);
  if (!sources) {
    own->rejection = {Grade::no_source, sources.error().message};
    return own;
  }
  const Status built = own->language == "Java"     ? own->build_java(*sources)
                       : own->language == "Python" ? own->build_python(*sources)
                                                   : own->build_native(*sources);
  return built.map([&] { return std::move(own); });
}

/// Gives the sources, each after "./" so that none passes for a compiler's flag.
Result<Command> Submission::copy(const fs::path& path) {
  std::error_code error;
  const bool is_folder = is_directory(path, error);
  Command sources;
  std::uintmax_t size = 0;
  for (const fs::path& name : is_folder ? files_below(path) : Paths{path.filename()}) {
    const fs::path from = is_folder ? path / name : path;
    const std::string_view own = language_of(name);
    // Compilers know small extensions only.
    fs::path to = name;
    if (!own.empty() && name.extension() != ".C")
      to.replace_extension(fold(name.extension().string()));
    size += file_size(from, error);
    if (!error && size > largest_submission_mib * mib)
      return fail(fmt::format("it is larger than {} MiB", largest_submission_mib));
    if (!error) create_directories((confinement_.folder / to).parent_path(), error);
    if (!error) copy_file(from, confinement_.folder / to, error);
    if (error)
      return fail(fmt::format("cannot copy {}: {}", quote(name.string()), error.message()));
    if (own.empty()) continue;
    if (!language.empty() && language != own)
      return fail(fmt::format("it has both {} and {} files", language, own));
    language = own;
    sources.push_back("." / to);
  }
  if (sources.empty()) return fail("it has no C, C++, Java or Python file");
  return sources;
}

Status Submission::compile(const Command& command) {
  // The first errors matter most, and the child keeps only the last.
  constexpr std::size_t most_shown = 4000;
  std::string messages;
  const auto child = Child::start(
      command, {compiler_memory_mib, confinement_.is_sandboxed, confinement_.folder, true},
      [&](Stream /*stream*/, std::string_view bytes) {
        messages += bytes.substr(0, most_shown - messages.size());
      });
  if (!child) return Failure(child.error());
  const Clock::time_point deadline = Clock::now() + compile_time;
  Child::Event event = Child::Event::output;
  (*child)->end_input();
  for (; event == Child::Event::output; (*child)->output().clear())
    event = (*child)->wait(deadline);
  rejection.reset();
  if (event == Child::Event::deadline) {
    rejection = {Grade::compile_error, fmt::format("{} was still running after {} s",
                                                   command.front(), compile_time.count())};
  } else if (const auto failure = (*child)->failure()) {
    rejection = {Grade::compile_error, command.front() + " ended with " + *failure, "", messages};
  }
  return {};
}

Status Submission::build_native(const Command& sources) {
  command_ = {"./.program"};
  const Command compiler =
      language == "C" ? Command{"cc", "-std=gnu17"} : Command{"c++", "-std=gnu++20"};
  return compile(joined(joined(compiler, sources), {"-O2", "-o", command_.front(), "-lm"}));
}

Status Submission::build_python(const Command& sources) {
  const auto main = std::ranges::find_if(sources, [&](const std::string& file) {
    return sources.size() == 1 || fs::path(file).filename() == "main.py";
  });
  if (main == sources.end()) {
    rejection = {Grade::no_source, "it has several Python files, and none is main.py"};
    return {};
  }
  command_ = {"python3", *main};
  return compile(joined({"python3", "-I", "-m", "py_compile"}, sources));
}

Status Submission::build_java(Command sources) {
  const fs::path folder = confinement_.folder;
  const auto run_javac = [&] {
    return compile(joined({"javac", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
                           "-J-Duser.language=en", "-encoding", "UTF-8", "-d", ".classes"},
                          sources));
  };
  Status status = run_javac();
  // A file that is named after its student must take the name of its public class.
  constexpr std::string_view complaint = "should be declared in a file named ";
  const std::string messages = rejection ? rejection->error_tail : "";
  if (const std::size_t at = messages.find(complaint);
      at != std::string::npos && sources.size() == 1) {
    const std::size_t begin = at + complaint.size();
    const fs::path name =
        fs::path(messages.substr(begin, messages.find('\n', begin) - begin)).filename();
    std::error_code ignored;
    rename(folder / sources.front(), folder / name, ignored);
    sources = {"." / name};
    status = run_javac();
  }
  if (!status || rejection) return status;

  for (fs::path file : files_below(folder / ".classes")) {
    const std::string bytes =
        read_file(folder / ".classes" / file, largest_submission_mib).value_or("");
    const bool has_main = bytes.find("\4main") != std::string::npos &&
                          bytes.find("([Ljava/lang/String;)V") != std::string::npos;
    if (!has_main || (!command_.empty() && file.stem() != "Main")) continue;
    command_ = {"java",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xss64m",
                "-Xms8m",
                fmt::format("-Xmx{}m", std::max<std::size_t>(confinement_.memory_mib, 16)),
                "-cp",
                ".classes",
                replace_all(file.replace_extension().string(), "/", ".")};
  }
  if (command_.empty()) rejection = {Grade::compile_error, "no class has a main method"};
  return {};
}

Grader Submission::graded_by(Grader grader) const {
  grader.command = command_;
  grader.confinement = confinement_;
  return grader;
}

}  // namespace ludex
