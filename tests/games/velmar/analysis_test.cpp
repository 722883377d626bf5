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
  // Player 1 won, so it was the other who let the game go.
  EXPECT_EQ(analysis["turns"][1]["better"]["chance"], 0);
  EXPECT_EQ(analysis["turning_point"], 2);
}

TEST(VelmarAnalysis, NamesTheTurningPointOrSaysThatThereIsNone) {
  const Shell shell;
  EXPECT_THAT(shell.run("ludex analyze", short_game(R"("Small@left","end","Big@left","end")")).out,
              testing::ContainsRegex(
                  "Small left +<- turning point.*The turning point is turn 1: Player 1 "
                  "played Small left, where Big [a-z]+ would have left them a chance of 50%"));
  EXPECT_THAT(shell.run("ludex analyze", short_game(R"("Big@left","end","Big@right","end")")).out,
              HasSubstr("No one play is shown to have turned the game"));
}

/// Turns of Player 1 and 2 by turns: the chance after each, and after a better plan if there is
/// one. With its 400 games, a chance is even from 45.1 to 54.9.
velmar::Analysis course(const std::vector<std::pair<double, std::optional<double>>>& chances) {
  velmar::Analysis analysis{.games = 400};
  for (const auto& [chance, kept] : chances) {
    analysis.turns.push_back({.seat = seats[analysis.turns.size() % 2], .chance = chance});
    if (kept) analysis.turns.back().better = {.chance = *kept};
  }
  return analysis;
}

TEST(VelmarAnalysis, ATurningPointGivesAwayAnEvenChanceForGood) {
  const auto lost_at = [](const velmar::Analysis& game) {
    return find_turning_point(game, second_seat);
  };
  EXPECT_EQ(lost_at(course({{30, 50}, {30, {}}, {10, 35}, {0, {}}})), 0);
  EXPECT_EQ(lost_at(course({{30, 50}, {60, 30}, {20, 60}, {0, {}}})), 2);
  EXPECT_EQ(lost_at(course({{30, 50}, {50, {}}, {20, {}}, {0, {}}})), std::nullopt) << "recovered";
  EXPECT_EQ(lost_at(course({{30, 40}, {30, {}}, {10, 30}, {0, {}}})), std::nullopt)
      << "small steps";
  EXPECT_EQ(lost_at(course({{44, 47}, {40, {}}, {20, {}}, {0, {}}})), std::nullopt) << "noise";

  const velmar::Analysis level = course({{50, 90}, {50, {}}});
  EXPECT_EQ(find_turning_point(level, std::nullopt), 0) << "a tie, after a win was given away";
  EXPECT_EQ(find_turning_point(level, first_seat), std::nullopt) << "the rival resigned";

  // Player 1's hidden plays would have let Player 2 back in, who could not see that.
  velmar::Analysis hidden = course({{50, {}}, {80, 50}, {30, {}}, {100, {}}});
  EXPECT_EQ(find_turning_point(hidden, first_seat), std::nullopt);
  hidden.turns[0].is_hidden = hidden.turns[2].is_hidden = true;
  EXPECT_EQ(find_turning_point(hidden, first_seat), 1);
}

TEST(VelmarAnalysis, ThePolicySeesThatAPlayerWhoNeverPlaysIsLost) {
  for (const velmar::CardSet& set : {velmar::base_set(), velmar::expansion_set()}) {
    const velmar::VelmarRules rules(set);
    Rng rng(1, "deal");
    velmar::Played played{rules.deal(rng), {}, true};
    velmar::VelmarRules::State state = rules.start(played.setup);
    const auto play = [&](velmar::Play move) {
      rules.play(state, played.moves.emplace_back(move));
    };
    while (const std::optional<Seat> mover = state.mover) {
      if (mover == first_seat) {
        for (const velmar::Play move : greedy_plan(rules, state, first_seat, rng)) play(move);
      }
      play(velmar::end_turn);
    }
    const velmar::VelmarRecord record{.board = state.board, .played = played};
    const auto analysis = analyse(velmar::VelmarRuling(set, record), {.games = 100}).value();
    EXPECT_GT(analysis.turns[9].chance, 90);
    EXPECT_EQ(analysis.turns[analysis.turning_point.value()].seat, second_seat);
    EXPECT_EQ(analysis.turns[0].is_hidden, rules.is_simultaneous());
  }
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
