#include <nlohmann/json.hpp>
#include <sstream>

#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

using Words = std::vector<std::string>;

Words split(const std::string& text, char separator) {
  Words pieces;
  std::istringstream stream(text);
  for (std::string piece; std::getline(stream, piece, separator);) pieces.push_back(piece);
  return pieces;
}

std::string joined_without(const Words& pieces, char separator, std::size_t begin,
                           std::size_t end) {
  std::string text;
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    if (index < begin || index >= end) text += pieces[index] + separator;
  }
  return text.substr(0, text.size() - 1) + '\n';
}

/// The line without `width` words from each place after its count, which is word `count_at`.
Words shorter_lines(const std::string& line, std::size_t count_at, std::size_t width) {
  Words words = split(replaced(line, "\n", ""), ' ');
  words[count_at] = std::to_string(std::stoi(words[count_at]) - 1);
  Words shorter;
  for (std::size_t at = count_at + 1; at < words.size(); at += width)
    shorter.push_back(joined_without(words, ' ', at, at + width));
  return shorter;
}

/// Every input with one game, round, move or card less.
Words one_part_less(const std::string& game, const std::string& input) {
  if (game == "othello") return shorter_lines(input, 1, 2);
  const Words lines = split(input, '\n');
  Words smaller;
  for (std::size_t at = 0, game_start = 0; at < lines.size(); ++at) {
    if (game == "velmar") {
      for (const std::string& line : shorter_lines(lines[at], 0, 1)) {
        Words changed = lines;
        changed[at] = replaced(line, "\n", "");
        smaller.push_back(joined_without(changed, '\n', 0, 0));
      }
    } else if (lines[at] == "-") {
      smaller.push_back(joined_without(lines, '\n', std::exchange(game_start, at + 1), at + 1));
    } else if (lines[at] == "." && game_start > 0) {
      smaller.push_back(joined_without(lines, '\n', game_start - 1, at));
    } else if (lines[at] != "." && at >= game_start + 2) {
      smaller.push_back(joined_without(lines, '\n', at, at + 1));
    }
  }
  return smaller;
}

nlohmann::json graded(const Shell& shell, const std::string& solution) {
  const std::string game = split(solution, ' ').front();
  const Finished run = shell.run("ludex grade " + game + " --json -- solution " + solution);
  auto report = nlohmann::json::parse(run.out);
  EXPECT_EQ(run.status, report["verdict"] == "accepted" ? 0 : 1);
  return report;
}

class FaultySolution : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(
    , FaultySolution,
    testing::Values("roshambo no-synonym", "roshambo zero-singular", "roshambo eleven-singular",
                    "roshambo no-reset", "roshambo points-by-name", "roshambo short-name",
                    "roshambo one-digit-number", "othello no-up-left", "othello wraps",
                    "othello edge-closes", "othello no-last-row", "othello five-at-most",
                    "othello jumps-gap", "othello twenty-nine-moves", "velmar zenith-by-place",
                    "velmar wrong-power", "velmar one-healer", "velmar heals-herself",
                    "velmar phalanx-of-three", "velmar doubles-healing", "velmar no-tie-break"),
    [](const auto& test) { return replaced(replaced(test.param, " ", "_"), "-", "_"); });

TEST_P(FaultySolution, IsCaughtAndShrunkUntilNothingCanGo) {
  const Shell shell;
  const std::string game = split(GetParam(), ' ').front();
  const nlohmann::json report = graded(shell, GetParam());
  ASSERT_EQ(report["verdict"], "wrong answer");
  const std::string input = report["input"];
  EXPECT_EQ(shell.run("ludex validate", input).status, 0);
  EXPECT_EQ(shell.run("solution " + game, input).out, report["expected"].get<std::string>());
  EXPECT_EQ(shell.run("solution " + GetParam(), input).out, report["actual"].get<std::string>());
  for (const std::string& smaller : one_part_less(game, input)) {
    if (shell.run("ludex validate", smaller).status != 0) continue;
    EXPECT_EQ(shell.run("solution " + GetParam(), smaller).out,
              shell.run("solution " + game, smaller).out)
        << smaller;
  }
}

TEST(Shrinking, KeepsAllThatAFaultNeeds) {
  const Shell shell;
  EXPECT_EQ(split(graded(shell, "roshambo eleven-singular")["input"], '\n').size(), 2 + 11 + 1);
  EXPECT_EQ(split(graded(shell, "roshambo no-reset")["input"], '-').size(), 2);
}

TEST(CorrectSolution, Passes) {
  for (const char* game : {"roshambo", "othello", "velmar"})
    EXPECT_EQ(graded(Shell(), game)["passed"], 300) << game;
}

TEST(Shrinking, StartsAgainFromSimplerInputs) {
  const Shell shell;
  EXPECT_EQ(split(graded(shell, "othello wraps")["input"], ' ').at(1), "5");
  int cards = 0;
  for (const std::string& line : split(graded(shell, "velmar doubles-healing")["input"], '\n'))
    cards += std::stoi(line);
  EXPECT_LE(cards, 7);
}

}  // namespace
}  // namespace ludex::test
