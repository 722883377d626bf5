#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "games/velmar/cards/card_file.h"
#include "games/velmar/random_sets.h"
#include "support/batches.h"
#include "support/games.h"

namespace ludex::test {
namespace {

std::vector<SharedGame> encoded_games() {
  return {make_game("othello"),
          make_game("othello", {{"start", {"", "b"}}}),
          make_game("roshambo", {{"rounds", {"", "40"}}, {"history", {"", "32"}}}),
          make_game("velmar"),
          make_game("velmar", {{"order", {"", "simultaneous"}}}),
          make_game("velmar", {{"set", {"", "expansion"}}}),
          make_game("velmar", {{"set", {"", "expansion"}}, {"order", {"", "alternating"}}})};
}

std::string observed(const State& state, Seat seat) {
  std::string cells(state.game().encoder()->encoding().bytes(), '?');
  state.game().encoder()->observe(state.model(), seat, cells.data());
  return cells;
}

template <class Visit>
void in_random_games(const Game& game, int games, const Visit& visit) {
  for (int number = 0; number < games; ++number) {
    Rng rng = Rng(1, "encoder").fork(number);
    State state = game.start(rng.fork(0));
    for (visit(state, rng); state.to_move(); visit(state, rng))
      state.play(rng.pick(state.actions()));
  }
}

/// A resampled state is made from the seat's view alone, so an equal observation has no more in it.
void expect_no_secret(const State& state, Rng& rng) {
  for (const Seat seat : seats) {
    const State guess = state.resampled(seat, rng.fork(rng.next()));
    ASSERT_EQ(guess.to_move(), state.to_move());
    ASSERT_TRUE(observed(guess, seat) == observed(state, seat))
        << state.game().position(state.view(seat));
  }
}

TEST(Observations, DependOnNothingThatTheSeatCannotSee) {
  for (const SharedGame& game : encoded_games()) in_random_games(*game, 100, expect_no_secret);
}

TEST(Observations, KeepTheSecretsOfRandomCardSets) {
  for (int number = 0; number < 200; ++number) {
    Rng rng = Rng(2, "sets").fork(number);
    in_random_games(*make_game("velmar", {{"cards", {"", to_text(to_json(random_set(rng)))}}}), 2,
                    expect_no_secret);
  }
}

TEST(Observations, HoldAllThatAVelmarViewDoes) {
  for (const char* set : {"base", "expansion"}) {
    std::map<std::string, std::string> views;
    const SharedGame game =
        make_game("velmar", {{"set", {"", set}}, {"order", {"", "simultaneous"}}});
    // With one deal, many games differ in very little.
    for (int number = 0; number < 300; ++number) {
      Rng rng = Rng(3, "moves").fork(number);
      for (State state = game->start({}); state.to_move(); state.play(rng.pick(state.actions()))) {
        const std::string cells = observed(state, *state.to_move());
        const std::string view = position_of(state);
        const State read = read_position(state.at(0), view, rng).value();
        ASSERT_TRUE(observed(read, *state.to_move()) == cells) << view;
        ASSERT_EQ(views.emplace(cells, view).first->second, view);
      }
    }
  }
}

TEST(Batches, PlayAsSingleStatesDo) {
  constexpr std::size_t size = 70;
  for (const SharedGame& game : encoded_games()) {
    BatchRun run(*game, {size, 5, 1});
    std::vector<std::uint64_t> deals(size);
    const auto deal = [&](std::size_t at) {
      return game->start(Rng(5, "deal").fork(at).fork(deals[at]++));
    };
    std::vector<State> states;
    while (states.size() < size) states.push_back(deal(states.size()));
    for (int step = 0; step < 170; ++step) {
      const std::vector<std::int64_t> actions = run.random_actions();
      ASSERT_TRUE(run.step(actions));
      for (std::size_t at = 0; at < size; ++at) {
        State& state = states[at];
        state.play(static_cast<Action>(actions[at]));
        const std::optional<Seat> winner = state.outcome().winner;
        PerSeat<float> rewards{};
        if (winner) rewards[opponent(*winner)] = -(rewards[*winner] = 1);
        ASSERT_EQ(run.rewards[at], rewards);
        ASSERT_EQ(run.terminated[at] != 0, !state.to_move());
        if (!state.to_move()) state = deal(at);
        ASSERT_EQ(run.players[at], state.to_move());
        ASSERT_THAT(run.legal_actions(at), testing::UnorderedElementsAreArray(state.actions()));
        ASSERT_TRUE(run.observation(at) == observed(state, *state.to_move()));
      }
    }
    EXPECT_GT(std::ranges::min(deals), 1);
  }
}

TEST(Batches, RefuseAnIllegalActionAndChangeNothing) {
  for (const SharedGame& game : encoded_games()) {
    BatchRun run(*game, {3, 1, 1});
    BatchRun untouched(*game, {3, 1, 1});
    const std::vector<std::int64_t> actions = run.random_actions();
    const std::vector<Action> legal = run.legal_actions(2);
    for (std::int64_t wrong = -1; wrong <= game->encoder()->encoding().actions; ++wrong) {
      if (std::ranges::count(legal, wrong) > 0) continue;
      EXPECT_THAT(run.step({actions[0], actions[1], wrong}).error().message,
                  testing::HasSubstr("index 2"));
    }
    EXPECT_FALSE(run.step({actions[0], actions[1], actions[2] + (1LL << 32)}));
    EXPECT_FALSE(run.step({actions[0]}));
    ASSERT_TRUE(run.step(actions) && untouched.step(actions));
    EXPECT_TRUE(run.observations == untouched.observations);
  }
}

}  // namespace
}  // namespace ludex::test
