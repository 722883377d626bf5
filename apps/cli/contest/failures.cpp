#include "cli/contest/contest.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "text/unicode.h"

namespace ludex::cli {
namespace {

/// The text indented under a heading, cut short if a solution flooded it.
std::string section(std::string_view heading, std::string_view text,
                    std::size_t most_lines = 1000) {
  constexpr std::size_t longest_line = 300;
  std::string out = fmt::format("\n{}:\n{}", heading, text.empty() ? "  (nothing)\n" : "");
  for (; !text.empty() && most_lines > 0; --most_lines) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    out +=
        fmt::format("{}{}{}\n", line.empty() ? "" : "  ", printable(line.substr(0, longest_line)),
                    line.size() > longest_line ? "..." : "");
  }
  return text.empty() ? out : out + "  ...\n";
}

std::string working_of(const TestCase& test, const Referee& referee) {
  return answer_to(referee, test.input, /*explain=*/true).value().explanation;
}

}  // namespace

std::string failure_text(const FailedCase& failure, const Referee& referee) {
  const auto& [test, attempt] = failure;
  if (test.input.empty())
    return attempt.error_tail.empty() ? "" : section("The compiler's messages", attempt.error_tail);
  std::string text = section("Input", test.input) + section("Expected output", test.answer);
  text +=
      section("The solution's output", attempt.output, std::ranges::count(test.answer, '\n') + 20);
  if (!attempt.error_tail.empty())
    text += section("The end of its standard error", attempt.error_tail);
  return text + section("Explanation", working_of(test, referee));
}

void add_failure(FailedCase failure, const Referee& referee, Json& json) {
  cut_output(failure);
  const auto& [test, attempt] = failure;
  const bool has_run = !test.input.empty();
  if (has_run) json["case"] = test.name;
  json["reason"] = attempt.reason;
  if (has_run) {
    json["input"] = test.input;
    json["expected"] = test.answer;
    json["actual"] = attempt.output;
  }
  json["stderr"] = attempt.error_tail;
  if (has_run) json["explanation"] = working_of(test, referee);
}

}  // namespace ludex::cli
