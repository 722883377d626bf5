#include "tools/contest/case_folder.h"

#include <fmt/core.h>

#include <sstream>

#include "base/seeds.h"
#include "platform/process/confinement.h"

namespace ludex {
namespace {

/// The statements have no character outside indented lines that TeX would take for a command.
std::string tex_of(const Problem& problem) {
  std::string tex = fmt::format("\\problemname{{{}}}\n\n", problem.title);
  std::istringstream lines{std::string(problem.statement)};
  bool was_indented = false;
  for (std::string line; std::getline(lines, line);) {
    const bool is_indented = line.starts_with("    ");
    if (is_indented != std::exchange(was_indented, is_indented))
      tex += is_indented ? "\\begin{verbatim}\n" : "\\end{verbatim}\n";
    tex += line.starts_with("# ") ? fmt::format("\\section*{{{}}}\n", line.substr(2)) : line + '\n';
  }
  return tex;
}

/// A random one, of version 4, by which a judge knows the problem again.
std::string uuid_from(Rng rng) {
  std::string uuid = "xxxxxxxx-xxxx-4xxx-axxx-xxxxxxxxxxxx";
  for (char& digit : uuid) {
    if (digit == 'x') digit = rng.pick(std::string_view("0123456789abcdef"));
  }
  return uuid;
}

}  // namespace

Files package_of(const Problem& problem, const std::vector<TestCase>& secret,
                 const Referee& referee, std::uint64_t seed) {
  const auto program = [](std::string_view code) {
    return "#!/usr/bin/env python3\n" + std::string(code);
  };
  Files files{{"problem.yaml",
               fmt::format("name: {}\nuuid: {}\nsource: {}\nvalidator_flags: case_sensitive\n"
                           "limits:\n  memory: {}\n",
                           problem.title, uuid_from(Rng(one_way(seed, problem.title), "uuid")),
                           problem.source, Confinement::usual_memory_mib)},
              {"domjudge-problem.ini", "timelimit = 2\n"},
              {"problem_statement/problem.en.tex", tex_of(problem)},
              {"input_validators/validate.py", program(problem.validator)},
              {"submissions/accepted/solution.py", program(problem.solution)}};
  // DOMjudge shows this file, and cannot typeset the other.
  std::string& text = files["problem.txt"];
  text = fmt::format("# {}\n\n{}", problem.title, problem.statement);
  for (std::size_t number = 1; const std::string_view input : problem.samples) {
    const TestCase sample{std::to_string(number++), "", std::string(input),
                          answer_to(referee, input).value().text};
    add_files(sample, "data/sample/", files);
    text += fmt::format("\n# Sample input {0}\n\n{1}\n# Sample output {0}\n\n{2}", sample.name,
                        sample.input, sample.answer);
  }
  // A judge takes the groups in the order of their names.
  std::string group;
  for (int number = 0; const TestCase& test : secret) {
    if (std::exchange(group, test.group) != test.group) ++number;
    if (std::ranges::count(problem.samples, test.input) == 0)
      add_files(test, fmt::format("data/secret/{}-{}/", number, group), files);
  }
  return files;
}

}  // namespace ludex
