#include "support/judging.h"

namespace ludex::test {
namespace {

// Records of version 1, which every later release must read.
const std::string version_1 =
    R"({"version":1,"game":"roshambo","players":["A","B"],"play":{"languages":["en","sv"],"throws":["rp","ss"]}}
{"version":1,"game":"othello","players":["A","B"],"tags":{"Event":"Open"},"recorded":{"winner":2,"ending":"resigned","margin":-64},"play":{"moves":"f5","komi":0.5}}
{"version":1,"game":"velmar","players":["A","B"],"play":{"table":{"left":[[],["X"]],"center":[[],[]],"right":[[],[]]},"cards":{"version":1,"cards":[{"name":"X","cost":1,"power":1}]}}}
)";

TEST(Jsonl, VersionOneIsRead) {
  EXPECT_EQ(clean_text(version_1),
            "Game #1:\nA: 1 point\nB: 1 point\nTIED GAME\n\nGame #2: A vs B, 4-1, White wins by "
            "resignation (komi 0.5)\nPlayer 2\n");
}

TEST(Jsonl, ABadLineIsPlacedAndCostsOnlyItself) {
  const std::vector<std::array<std::string, 3>> cases{
      {R"("f5")", R"("f5f5")", "the square is taken"},
      {R"(1,"game":"othello")", R"(3,"game":"othello")", "needs a newer Ludex"},
      {R"("komi")", R"("kommi")", "did you mean 'komi'?"},
      {"0.5}}", "0.5", "not valid JSON"}};
  for (const auto& [from, to, message] : cases) {
    const Judged findings = judged(replaced(version_1, from, to));
    EXPECT_THAT(findings.errors, ElementsAre(AllOf(StartsWith("2:"), HasSubstr(message))));
    EXPECT_EQ(findings.verdicts.size(), 2);
  }
}

}  // namespace
}  // namespace ludex::test
