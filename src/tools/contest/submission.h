#pragma once

#include "platform/scratch_folder.h"
#include "tools/contest/grader.h"
#include "tools/contest/work.h"

namespace ludex {

/// Whether it is a folder, or a C, C++, Java or Python file that is no script ready to run.
bool needs_building(const std::filesystem::path& path);

/// A copy of one student's work, compiled in a temporary folder that lasts as it does.
class Submission {
 public:
  /// What is wrong with the code is a `rejection`. An error is ours, such as a missing compiler.
  static Result<std::unique_ptr<Submission>> build(const Work& work, const Confinement& limits);

  /// It runs in the folder.
  [[nodiscard]] const Command& command() const { return command_; }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_.path(); }

  /// The same grader, running this program.
  [[nodiscard]] Grader graded_by(Grader grader) const;

  std::string_view language;  ///< Empty if there is no source.
  std::optional<Attempt> rejection;

 private:
  explicit Submission(ScratchFolder folder) : folder_(std::move(folder)) {}

  Result<Command> copy(const Work& work);
  Status compile(const Command& command);
  Status build_java(Command sources);
  Status build_python(const Command& sources);
  Status build_native(const Command& sources);

  ScratchFolder folder_;
  Confinement confinement_;
  Command command_;
};

}  // namespace ludex
