#include "tools/contest/case_files.h"

#include <algorithm>
#include <filesystem>

#include "platform/files.h"
#include "text/unicode.h"
#include "tools/contest/comparison.h"

namespace ludex {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_test_mib = 256;

Failure fail_in(const fs::path& path, std::string message) {
  return Failure(in_file(path.string(), {.message = std::move(message)}));
}

Result<std::vector<fs::path>> inputs_in(const std::string& folder) {
  std::vector<fs::path> inputs;
  std::error_code error;
  for (fs::recursive_directory_iterator
           entry(folder, fs::directory_options::follow_directory_symlink, error),
       end;
       !error && entry != end; entry.increment(error)) {
    if (fold(entry->path().extension().string()) == ".in") inputs.push_back(entry->path());
  }
  if (error) return fail_in(folder, "cannot read the folder: " + error.message());
  std::ranges::sort(inputs, is_numbered_before);
  return inputs;
}

Result<TestCase> load_case(const fs::path& path, const Referee& referee,
                           std::vector<Diagnostic>& warnings) {
  Result<std::string> input = read_file(path, largest_test_mib);
  if (!input) return Failure(input.error());
  const Result<Answer> ours = answer_to(referee, *input);
  if (!ours) return Failure(in_file(path.string(), ours.error()));

  bool answered = false;
  for (const char* extension : {".ans", ".out", ".ANS", ".OUT"}) {
    const fs::path answer_path = fs::path(path).replace_extension(extension);
    if (!fs::exists(answer_path)) continue;
    answered = true;
    const Result<std::string> theirs = read_file(answer_path, largest_test_mib);
    if (!theirs) return Failure(theirs.error());
    if (const auto difference = first_difference(ours->text, *theirs)) {
      return fail_in(answer_path, "Ludex disputes this answer: " + *difference);
    }
  }
  if (!answered) {
    warnings.push_back(in_file(
        path.string(), diagnose(Severity::warning, {},
                                "there is no .ans or .out file, so Ludex's answer is used")));
  }
  return TestCase{path.string(), "", std::move(*input), ours->text};
}

}  // namespace

Result<LoadedCases> load_cases(const std::string& folder, const Referee& referee) {
  const Result<std::vector<fs::path>> inputs = inputs_in(folder);
  if (!inputs) return Failure(inputs.error());
  if (inputs->empty()) return fail_in(folder, "the folder has no .in files");
  LoadedCases loaded;
  for (const fs::path& path : *inputs) {
    if (Result<TestCase> test = load_case(path, referee, loaded.remarks)) {
      const fs::path within = path.lexically_relative(folder).parent_path();
      test->group = within.empty() ? "tests" : within;
      loaded.cases.push_back(std::move(*test));
    } else {
      test.error().message.insert(0, "the test is at fault: ");
      loaded.remarks.push_back(test.error());
    }
  }
  return loaded;
}

}  // namespace ludex
