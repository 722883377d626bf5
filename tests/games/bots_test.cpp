#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "games/roshambo/bots/ensemble.h"
#include "support/games.h"

namespace ludex::test {
namespace {

int count_wins(std::string_view game_name, const BotSpec& spec, const BotSpec& rival, int games) {
  const SharedGame game = make_game(game_name);
  int wins = 0;
  for (int number = 0; number < games; ++number) {
    const Seat seat = seats[number % 2];
    State state = game->start(Rng(number, "deal"));
    PerSeat<Bot> bots;
    for (const Seat each : seats)
      bots[each] =
          game->make_bot(each == seat ? spec : rival, Rng(number, "bot").fork(each)).value();
    while (const auto mover = state.to_move()) state.play(bots[*mover](state.view(*mover)));
    wins += state.outcome().winner == seat ? 1 : 0;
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

TEST(Bots, VelmarsLevelsAreInOrder) {
  EXPECT_GE(count_wins("velmar", {"beginner"}, {"random"}, 100), 61);
  EXPECT_GE(count_wins("velmar", {"casual"}, {"beginner"}, 100), 61);
  EXPECT_GE(count_wins("velmar", {"club"}, {"casual"}, 60), 39);
}

TEST(TreeSearch, BeatsSimplePlayInEachKindOfGame) {
  EXPECT_GE(count_wins("connect-four", {"ismcts", {200}}, {"random"}, 10), 9);
  EXPECT_GE(count_wins("othello", {"ismcts", {60}}, {"greedy"}, 10), 9);
  EXPECT_GE(count_wins("velmar", {"ismcts", {100}}, {"random"}, 20), 15);
}

std::string searched_move(std::string_view game_name, std::string_view position, int seed = 1) {
  const SharedGame game = make_game(game_name, {{"rounds", {"", "1"}}});
  const State state = read_position(game->start({}), position, Rng(seed, "hidden")).value();
  const Bot bot = game->make_bot({"ismcts", {2000}}, Rng(seed, "bot")).value();
  return game->name(bot(state.view(*state.to_move())));
}

TEST(TreeSearch, WinsBlocksAndWeighsWhatIsHidden) {
  EXPECT_EQ(searched_move("connect-four", "startpos moves 1 7 2 7 3 7"), "4");
  EXPECT_EQ(searched_move("connect-four", "startpos moves 1 7 2 7 6 7"), "7");
  // Against a card from 1 to 9, a 7 scores 6.5 of 9 and a 3 scores 2.5. A split scores half.
  for (int seed = 0; seed < 5; ++seed) {
    EXPECT_EQ(searched_move("high-card", "fen card=7", seed), "stake");
    EXPECT_EQ(searched_move("high-card", "fen card=3", seed), "split");
  }
}

TEST(TreeSearch, CannotAnswerAHiddenThrow) {
  std::set<std::string> answers;
  for (int seed = 0; seed < 20; ++seed)
    answers.insert(searched_move("roshambo", "startpos moves rock", seed));
  EXPECT_EQ(answers.size(), 3);
}

TEST(Bots, TakeOnlyTheSettingsThatTheyDeclare) {
  const auto error = [](std::string_view text) {
    const auto bot = parse_bot(text).and_then(
        [](const NamedBot& named) { return make_game("othello")->make_bot(named.spec, {}); });
    return bot ? "" : bot.error().message;
  };
  EXPECT_EQ(error("ismcts:iterations=5,exploration=1.5"), "");
  EXPECT_EQ(error("ismcts:exploration=11"), "'exploration' is from 0 to 10");
  EXPECT_EQ(error("greedy:exploration=1"),
            "the bot 'greedy' has no setting 'exploration'; it has none");
}

/// Twelve free cards in a hand give millions of plans.
SharedGame game_of_free_cards(const std::string& order) {
  std::string cards;
  for (int card = 0; card < 12; ++card) {
    cards += std::string(card == 0 ? "" : ",") + R"({"name": "C)" + std::to_string(card) +
             R"(", "cost": 0, "power": 1, "ability": {"on": "reveal", "add": 1}})";
  }
  const std::string set =
      R"({"version": 2, "rules": {"starting_hand": 12, "hand_limit": 12, "spots": 8}, "cards": [)" +
      cards + "]}";
  return make_game("velmar", {{"cards", {"", set}}, {"order", {"", order}}});
}

TEST(VelmarBots, CanBeStoppedWhileTheyGoThroughPlans) {
  for (const char* order : {"fixed", "simultaneous"}) {
    const SharedGame game = game_of_free_cards(order);
    const State state = game->start({});
    for (const char* kind : {"greedy", "flat", "best"}) {
      std::vector<std::int64_t> seen;
      std::stop_source stop;
      const auto watch = [&](const Thought& thought) {
        seen.push_back(thought.iterations);
        stop.request_stop();
      };
      const BotSpec spec{.kind = kind, .budget = {.stop = stop.get_token()}, .watch = watch};
      const Action move = game->make_bot(spec, {}).value()(state.view(first_seat));
      EXPECT_EQ(seen, std::vector<std::int64_t>{0}) << kind;
      EXPECT_EQ(std::ranges::count(state.actions(), move), 1) << kind;
    }
  }
}

TEST(VelmarBots, StillPlayACardWithNoTimeLeft) {
  const SharedGame game = game_of_free_cards("simultaneous");
  const State state = game->start({});
  for (const char* kind : {"greedy", "best"}) {
    int looks = 0;
    const BotSpec spec{.kind = kind,
                       .allow =
                           [](const Allowance& /*own*/) {
                             return Allowance{.time = std::chrono::milliseconds(0)};
                           },
                       .watch = [&](const Thought& /*so_far*/) { ++looks; }};
    EXPECT_NE(game->name(game->make_bot(spec, {}).value()(state.view(first_seat))), "end") << kind;
    EXPECT_EQ(looks, 0) << kind;
  }
}

TEST(VelmarBots, ShareATurnsTimeAmongItsPlays) {
  const SharedGame game = game_of_free_cards("fixed");
  std::vector<std::int64_t> shares;
  const auto note = [&](const Allowance& own) { return shares.push_back(own.time->count()), own; };
  const Bot bot =
      game->make_bot({"best", {.time = std::chrono::milliseconds(20)}, note}, {}).value();
  for (State state = game->start({}); state.to_move() == first_seat;)
    state.play(bot(state.view(first_seat)));
  EXPECT_GT(shares.size(), 1);
  EXPECT_LE(std::reduce(shares.begin(), shares.end()), 20);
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
