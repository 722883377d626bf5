#include "tools/contest/cases.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "base/seeds.h"

namespace ludex {

Result<Answer> answer_to(const Referee& referee, std::string_view input, bool explain) {
  Result<Answer> answer;
  Visitor collector(
      [&](const Origin& /*origin*/, const Ruling& ruling) {
        ruling.write_text(answer->text);
        if (explain) ruling.write_explanation(answer->explanation);
        return true;
      },
      [&](Diagnostic error) {
        answer = Failure(std::move(error));
        return false;
      });
  referee.judge(memory_source(input), {.keep_moves = explain, .strict = true}, collector);
  return answer;
}
namespace {

std::string random_description(int percent) {
  return fmt::format("Random, up to {}% of the limits", percent);
}

}  // namespace

std::set<std::string> descriptions_in(const Contest& contest) {
  std::set<std::string> descriptions;
  for (const EdgeCase& edge : contest.edge_cases()) descriptions.insert(edge.description);
  for (int percent = 1; percent <= 100; ++percent) descriptions.insert(random_description(percent));
  return descriptions;
}

GeneratedCases generate_cases(const Contest& contest, const Referee& referee, std::uint64_t seed,
                              std::size_t count) {
  GeneratedCases generated;
  std::vector<TestCase>& cases = generated.cases;
  const std::size_t digits = std::max<std::size_t>(std::to_string(count).size(), 3);
  const auto add = [&](std::string_view name, std::string description, std::string input,
                       std::string group) {
    std::string answer = answer_to(referee, input).value().text;
    cases.push_back({fmt::format("{:0{}}-{}", cases.size() + 1, digits, name),
                     std::move(description), std::move(input), std::move(answer),
                     std::move(group)});
  };

  // Draws until the input is a new one, or there seems to be no other.
  std::unordered_set<std::size_t> seen;
  const auto draw_new = [&](const auto& draw, int tries) -> std::optional<std::string> {
    for (int again = 0; again < tries; ++again) {
      std::optional<std::string> input = draw(again);
      if (!input || seen.insert(std::hash<std::string>()(*input)).second) return input;
    }
    return std::nullopt;
  };

  for (const EdgeCase& edge : contest.edge_cases()) {
    Rng rng(guarded(seed, edge.name), edge.name);
    std::optional<std::string> input = draw_new([&](int /*again*/) { return edge.make(rng); }, 20);
    if (!input) continue;
    generated.edge_cases_left_out = cases.size() == count;
    if (generated.edge_cases_left_out) break;
    add(edge.name, edge.description, std::move(*input), edge.group);
  }

  const std::size_t random_count = count - cases.size();
  for (std::size_t index = 0; index < random_count; ++index) {
    // The last fifth are at the limits.
    const int least_percent =
        static_cast<int>(std::clamp<std::size_t>(125 * (index + 1) / random_count, 1, 100));
    Rng rng = Rng(guarded(seed, "random", index), "random").fork(index);
    int percent = least_percent;
    const auto draw = [&](int again) {
      percent = std::min(least_percent + again / 2, 100);  // Small inputs run out.
      return contest.random_input(rng, percent);
    };
    std::optional<std::string> input = draw_new(draw, 400);
    if (!input) break;
    add("random", random_description(percent), std::move(*input),
        least_percent <= 50 ? "small" : "large");
  }
  return generated;
}

}  // namespace ludex
