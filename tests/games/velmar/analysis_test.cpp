#include "games/velmar/study/analysis.h"

#include <nlohmann/json.hpp>

#include "games/velmar/cards/card_file.h"
#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

/// One turn, in which each player can lay one card of power 1 and one of power 3.
std::string short_game(const std::string& moves) {
  return R"({"version":1,"game":"velmar","players":["A","B"],"play":{"decks":[["Small","Big"],["Small","Big"]],"moves":[)" +
         moves +
         R"(],"cards":{"version":1,"rules":{"turns":1,"deck_size":2,"copies":1},"cards":[)"
         R"({"name":"Small","cost":1,"power":1},{"name":"Big","cost":1,"power":3}]}}})";
}

TEST(VelmarAnalysis, FindsAThrownGameAndThePlayThatWins) {
  const Finished run =
      Shell().run("ludex analyze --json", short_game(R"("Small@left","end","end")"));
  const auto analysis = nlohmann::json::parse(run.out);
  // Big against Big is a tie. Small loses to it, unless Player 2 passes.
  EXPECT_EQ(analysis["first_chance"], 50);
  EXPECT_EQ(analysis["turns"][0]["chance"], 0);
  EXPECT_EQ(analysis["turns"][0]["better"]["gain"], 50);
  EXPECT_EQ(analysis["turns"][1]["chance"], 100);
  EXPECT_EQ(analysis["turns"][1]["better"]["gain"], 100);
  EXPECT_EQ(analysis["turns"][1]["better"]["plays"][0]["card"], "Big");
}

TEST(VelmarAnalysis, BlamesNoSoundPlayAndNeedsMoves) {
  const Shell shell;
  EXPECT_THAT(shell.run("ludex analyze", short_game(R"("Big@left","end","Big@right","end")")).out,
              HasSubstr("No play was clearly worse"));
  EXPECT_THAT(shell.run("ludex analyze", "1 Gale\n0\n0\n0\n0\n0\n").err,
              HasSubstr("no moves to analyse"));
}

TEST(VelmarAnalysis, GivesNoFigureThatItHadNoTimeFor) {
  const Shell shell;
  const std::string file = source_path("tests/released/2467ad8/velmar/stored/expansion.jsonl");
  const auto analysis = nlohmann::json::parse(
      shell.run("ludex analyze --json --time-limit 0.001 '" + file + "'").out);
  EXPECT_EQ(analysis["games"], 0);
  EXPECT_EQ(analysis["first_chance"], nullptr);
  EXPECT_EQ(analysis["turns"].size(), 12);
}

TEST(VelmarAnalysis, EndsOnceNobodyWantsIt) {
  const velmar::VelmarRules rules(velmar::expansion_set());
  Rng rng;
  const velmar::VelmarRecord record{
      .played = velmar::Played{rules.deal(rng), std::vector(12, velmar::end_turn), true}};
  std::stop_source stop;
  const AnalysisJob job{.stop = stop.get_token(),
                        .watch = [&](std::string_view /*progress*/) { stop.request_stop(); },
                        .games = 1'000'000};
  const velmar::VelmarRuling game(rules.set(), record);
  EXPECT_EQ(analyse(game, job).value().games, 20);
  EXPECT_EQ(analyse(game, job).value().games, 0);
}

}  // namespace
}  // namespace ludex::test
