#include <gtest/gtest.h>

#include "games/registry.h"
#include "games/roshambo/ensemble.h"

namespace ludex::test {
namespace {

int count_wins(std::string_view game_name, const BotSpec& spec, const BotSpec& rival, int games) {
  std::vector<Diagnostic> notes;
  const std::unique_ptr<Game> game = game_type(game_name).make({}, notes).value();
  int wins = 0;
  for (int number = 0; number < games; ++number) {
    const Seat seat = seats[number % 2];
    const std::unique_ptr<Match> match = game->start_match(Rng(number, "deal"));
    PerSeat<Bot> bots;
    for (const Seat each : seats)
      bots[each] =
          match->make_bot(each == seat ? spec : rival, each, Rng(number, "bot").fork(each)).value();
    while (const auto mover = match->to_move()) match->play(bots[*mover]()).value();
    wins += match->outcome().winner == seat ? 1 : 0;
  }
  return wins;
}

// Between equal bots, each of these counts would come about less than once in fifty.
TEST(Bots, SearchBeatsGreedyPlay) {
  EXPECT_GE(count_wins("velmar", {"best", {300}}, {"greedy"}, 40), 27);
  EXPECT_GE(count_wins("othello", {"mcts", {100}}, {"greedy"}, 10), 9);
  EXPECT_GE(count_wins("othello", {"best", {3000}}, {"greedy"}, 10), 9);
}

TEST(Bots, OthellosLevelsAreInOrder) {
  EXPECT_GE(count_wins("othello", {"beginner"}, {"greedy"}, 60), 39);
  EXPECT_GE(count_wins("othello", {"casual"}, {"beginner"}, 20), 15);
  EXPECT_GE(count_wins("othello", {"club"}, {"casual"}, 20), 15);
  EXPECT_GE(count_wins("othello", {"expert"}, {"club"}, 12), 10);
}

using roshambo::Throw;

int lead_over(const std::function<Throw(int round, Throw our_last)>& rival, int rounds) {
  roshambo::Ensemble ensemble;
  Rng rng(1, "ensemble");
  roshambo::Score score;
  Throw last = roshambo::rock;
  for (int round = 0; round < rounds; ++round) {
    const Throw theirs = rival(round, last);
    last = ensemble.choose(rng);
    ensemble.learn(last, theirs);
    score.add({last, theirs});
  }
  return static_cast<int>(score.points[0] - score.points[1]);
}

TEST(RoshamboEnsemble, LearnsHabits) {
  EXPECT_GT(
      lead_over([](int round, Throw) { return roshambo::throws[round * round % 7 % 3]; }, 2500),
      2400);
  EXPECT_GT(lead_over([](int, Throw ours) { return roshambo::throws[(ours + 2) % 3]; }, 300), 270);
}

TEST(RoshamboEnsemble, ThrowsAtRandomWhenItsMindIsRead) {
  roshambo::Ensemble ensemble;
  Rng ours(1, "ours");
  Rng guess(1, "theirs");
  roshambo::Score score;
  for (int round = 0; round < 1000; ++round) {
    const roshambo::Round thrown{ensemble.choose(ours),
                                 roshambo::throws[(ensemble.choose(guess) + 2) % 3]};
    ensemble.learn(thrown[0], thrown[1]);
    score.add(thrown);
  }
  EXPECT_GT(score.points[0] - score.points[1], -250);
}

}  // namespace
}  // namespace ludex::test
