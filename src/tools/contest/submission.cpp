#include "tools/contest/submission.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "platform/files.h"
#include "platform/new_file.h"
#include "platform/process/child.h"
#include "platform/process/runtimes.h"
#include "text/decoder.h"
#include "text/fields.h"
#include "text/phrases.h"

namespace ludex {
namespace {

namespace fs = std::filesystem;

constexpr auto compile_time = std::chrono::seconds(60);
constexpr std::size_t compiler_memory_mib = 2048;

/// Those with a main method that are called Main, or else that read System.in, or else all.
std::vector<std::string> main_classes(const fs::path& folder) {
  using namespace std::string_view_literals;
  std::map<int, std::vector<std::string>> by_doubt;
  for (const fs::path& file : files_below(folder)) {
    const std::string bytes = read_file(folder / file, largest_work_mib).value_or("");
    // A class file has each name after its length.
    const auto names = [&](std::string_view name) { return bytes.find(name) != std::string::npos; };
    if (!names("\0\4main"sv) || !names("([Ljava/lang/String;)V")) continue;
    const int doubt = names("\0\2in"sv) ? 1 : 2;
    by_doubt[file.stem() == "Main" ? 0 : doubt].push_back(
        replace_all(fs::path(file).replace_extension().string(), "/", "."));
  }
  return by_doubt.empty() ? std::vector<std::string>() : by_doubt.begin()->second;
}

bool is_runnable_script(const fs::path& file) {
  return (file.has_parent_path() || find_program(file) != file) && may_run(file) &&
         read_file(file, largest_work_mib).value_or("").starts_with("#!");
}

/// Compilers know small extensions only, but for ".C".
fs::path name_for_compiler(fs::path name) {
  if (!language_of(name).empty() && name.extension() != ".C")
    name.replace_extension(fold(name.extension().string()));
  return name;
}

Command joined(Command first, const Command& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace

bool needs_building(const fs::path& path) {
  std::error_code ignored;
  if (is_directory(path, ignored)) return path.has_parent_path() || find_program(path) == path;
  return !language_of(path).empty() && is_regular_file(path, ignored) && !is_runnable_script(path);
}

Result<std::unique_ptr<Submission>> Submission::build(const Work& work, const Confinement& limits) {
  Result<ScratchFolder> folder = ScratchFolder::make();
  if (!folder) return Failure(folder.error());
  std::unique_ptr<Submission> own(new Submission(std::move(*folder)));
  own->confinement_ = limits;
  own->confinement_.folder = own->folder_.path();
  const Result<Command> sources = own->copy(work);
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
Result<Command> Submission::copy(const Work& work) {
  std::error_code error;
  std::uintmax_t size = 0;
  for (const auto& [name, upload] : work) {
    const fs::path to = confinement_.folder / name_for_compiler(name);
    size += file_size(upload.place, error);
    if (!error && size > largest_work_mib * mib)
      return fail(fmt::format("it is larger than {} MiB", largest_work_mib));
    if (!error) create_directories(to.parent_path(), error);
    if (!error) copy_file(upload.place, to, error);
    if (error)
      return fail(fmt::format("cannot copy {}: {}", quote(name.string()), error.message()));
  }
  return program_in(work).map([&](const Program& program) {
    language = program.language;
    Command sources;
    for (const fs::path& name : program.sources) sources.push_back("." / name_for_compiler(name));
    return sources;
  });
}

Status Submission::compile(const Command& command) {
  // The first errors matter most, and the child keeps only the last.
  constexpr std::size_t most_shown = 4000;
  std::string messages;
  Confinement confinement = confinement_;
  confinement.memory_mib = compiler_memory_mib;
  confinement.may_write = true;
  const auto child =
      Child::start(command, confinement, [&](Stream /*stream*/, std::string_view bytes) {
        messages += bytes.substr(0, most_shown - messages.size());
      });
  if (!child) return Failure(child.error());
  (*child)->end_input();
  const std::optional<std::string> overrun = run_within(**child, compile_time, [&] {
    (*child)->output().clear();
    return true;
  });
  rejection.reset();
  if (overrun) {
    rejection = {Grade::compile_error, command.front() + " was stopped, as " + *overrun};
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
  command_ = {"python3", sources.front()};
  return compile({"python3", "-I", "-m", "py_compile", sources.front()});
}

Status Submission::build_java(Command sources) {
  const fs::path folder = confinement_.folder;
  // Unlike the other compilers, javac refuses a byte-order mark or a comment in Latin-1.
  for (const std::string& source : sources) {
    std::string text = read_file(folder / source, largest_work_mib).value_or("");
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    if (valid_prefix(text) < text.size()) text = from_latin1(text);
    std::error_code ignored;
    remove(folder / source, ignored);
    if (Status written = write_file(Destination::extended(folder / source), text); !written)
      return written;
  }
  const auto run_javac = [&] {
    return compile(
        joined({"javac", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-Duser.language=en",
                "-proc:none", "-XDstringConcat=inline", "-encoding", "UTF-8", "-d", ".classes"},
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

  const std::vector<std::string> mains = main_classes(folder / ".classes");
  if (mains.size() != 1) {
    rejection = {Grade::compile_error, mains.empty() ? "no class has a main method"
                                                     : printable(listed(mains, "and")) +
                                                           " have a main method; name one Main"};
    return {};
  }
  // Java 8 reads no options from the environment.
  command_ = joined(joined({"java"}, java_options(confinement_.memory_mib)),
                    {"-cp", ".classes", mains.front()});
  return {};
}

Grader Submission::graded_by(Grader grader) const {
  grader.command = command_;
  // A version manager's shim takes longer than a case does.
  if (const fs::path real = program_on_path(command_.front());
      language == "Python" && !confinement_.is_sandboxed && !real.empty())
    grader.command.front() = real;
  // A case is over before Java's second compiler could help.
  if (language == "Java")
    grader.command.insert(grader.command.begin() + 1, "-XX:TieredStopAtLevel=1");
  grader.confinement = confinement_;
  return grader;
}

}  // namespace ludex
