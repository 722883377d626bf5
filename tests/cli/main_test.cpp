#include "platform/simd.h"
#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

TEST(CommandLine, AWrongCallExitsWithTwo) {
  const Shell shell;
  for (const char* call :
       {"", "jduge", "judge --json --explain", "judge --game chess", "judge --nonsense",
        "bench perft", "bench perft --depth -1", "bench playouts chess"}) {
    const Finished run = shell.run(std::string("ludex ") + call);
    EXPECT_EQ(run.status, 2) << call;
    EXPECT_THAT(run.err, StartsWith("ludex: error: ")) << call;
  }
  EXPECT_THAT(shell.run("ludex jduge").err, HasSubstr("did you mean 'judge'?"));
}

TEST(CommandLine, TheVersionNamesTheVectorPath) {
  EXPECT_THAT(Shell().run("LUDEX_SIMD=off ludex --version").out,
              AllOf(StartsWith("ludex "), HasSubstr("portable")));
}

TEST(CommandLine, TheEnvironmentMayNameAnySupportedVectorPath) {
  const auto expect_chosen = [](std::string_view wish, Simd simd) {
    EXPECT_THAT(Shell().run("LUDEX_SIMD=" + std::string(wish) + " ludex --version").out,
                HasSubstr("simd: " + std::string(name_of(simd))));
  };
  for (const Simd simd : supported_simd()) expect_chosen(name_of(simd), simd);
  expect_chosen("wasm", supported_simd().back());
}

TEST(CommandLine, HelpBelongsToItsCommand) {
  const Finished run = Shell().run("ludex judge --help");
  EXPECT_THAT(run.out, AllOf(HasSubstr("--explain"), HasSubstr("a 1 5 6")));
  EXPECT_EQ(run.status, 0);
}

TEST(CardsCommand, PrintsASetInWordsAndAsAFileToEdit) {
  const Shell shell;
  const std::string words = shell.run("ludex cards").out;
  EXPECT_THAT(words, HasSubstr("Zenith           6      4  Centered Focus: At the center location, "
                               "this card gains 5 power.\n"));
  EXPECT_EQ(shell.run("ludex cards --json >set.json && ludex cards --cards set.json").out, words);
}

TEST(BenchCommand, ReportsWhatItCounted) {
  const Shell shell;
  EXPECT_THAT(shell.run("ludex bench perft --depth 7 --threads 2").out,
              HasSubstr("paths: 55092\n"));
  EXPECT_THAT(shell.run("ludex bench playouts othello --games 100").out,
              AllOf(StartsWith("games: 100\n"), HasSubstr("games a second: ")));
}

}  // namespace
}  // namespace ludex::test
