#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "referee/referee.h"
#include "referee/verdict_json.h"
#include "store/jsonl.h"
#include "support/games.h"
#include "support/judging.h"

namespace ludex::test {
namespace {

struct Variant {
  std::string game;
  GameOptions options;
};

/// Every game as it comes, and some with other options.
std::vector<Variant> variants() {
  std::vector<Variant> all;
  for (const GameType& type : all_game_types()) {
    Variant& variant = all.emplace_back(Variant{std::string(type.name)});
    for (const OptionSpec& option : type.options) {
      if (!option.at_keyboard.empty())
        variant.options.emplace(option.name, OptionValue{"", std::string(option.at_keyboard)});
    }
  }
  all.push_back({"othello", {{"start", {"", "c"}}}});
  all.push_back({"velmar", {{"order", {"", "alternating"}}}});
  all.push_back({"velmar", {{"order", {"", "simultaneous"}}}});
  all.push_back({"velmar", {{"set", {"", "expansion"}}}});
  all.push_back({"velmar", {{"set", {"", "expansion"}}, {"order", {"", "alternating"}}}});
  all.push_back(
      {"velmar",
       {{"cards",
         {"",
          R"({"version": 1, "rules": {"turns": 9, "starting_hand": 1, "hand_limit": 3, "spots": 2, "deck_size": 2},
      "cards": [{"name": "A", "cost": 0, "power": 1}, {"name": "Ab", "cost": 2, "power": -1}, {"name": "C", "cost": 9, "power": 5}]})"}}}});
  return all;
}

class EveryGame : public testing::TestWithParam<std::size_t> {
 protected:
  /// Plays random games, calling `visit(state)` in each position, the last included.
  template <class Visit>
  void play_games(int games, const Visit& visit) const {
    for (int number = 0; number < games; ++number) {
      Rng rng = Rng(1, "contract").fork(number);
      State state = game->start(rng.fork(0));
      for (visit(state); state.to_move(); visit(state)) {
        ASSERT_LT(state.history().size(), 1000) << "the game does not end";
        state.play(rng.pick(state.actions()));
      }
      ASSERT_TRUE(state.outcome().finished);
    }
  }

  /// All that the seat is shown.
  static std::vector<std::string> impression(const State& state, Seat seat) {
    Json scene;
    state.game().write_scene(state.view(seat), scene);
    return {state.game().position(state.view(seat)), state.game().draw(state.view(seat), false),
            to_text(scene)};
  }

  const Variant variant = variants().at(GetParam());
  const SharedGame game = make_game(variant.game, variant.options);
};

INSTANTIATE_TEST_SUITE_P(, EveryGame, testing::Range<std::size_t>(0, variants().size()),
                         [](const auto& test) {
                           return replace_all(variants()[test.param].game, "-", "_") +
                                  std::to_string(test.param);
                         });

TEST_P(EveryGame, AcceptsTheLegalMovesAndNoOthers) {
  std::set<std::string> texts{"", "nonsense"};
  play_games(3, [&](const State& state) {
    const std::vector<std::string> legal = legal_moves(state);
    texts.insert(legal.begin(), legal.end());
    for (const std::string& text : texts) {
      State branch = state;
      const Result<std::string> played = play_move(branch, text);
      ASSERT_EQ(played.has_value(), std::ranges::count(legal, text) == 1) << text;
      EXPECT_EQ(played.value_or(text), text);
    }
    EXPECT_EQ(legal_moves(state), legal) << "a branch has changed its parent";
  });
}

TEST_P(EveryGame, ARecordIsJudgedAndGivesTheStateAtAnyMove) {
  std::vector<Diagnostic> notes;
  const Referee referee = Referee::make({.games = all_game_types()}, notes).value();
  std::vector<std::vector<std::string>> seen;
  play_games(2, [&](const State& state) {
    seen.resize(state.history().size());
    seen.push_back(impression(state, first_seat));
    const Record record = game->record(state, {"A", "B"}, {}).value();
    std::string line;
    ASSERT_TRUE(append_jsonl(record.ruling(), line));
    const Result<Record> read =
        find_record([&](Listener& listener) { referee.judge(memory_source(line), {}, listener); });
    ASSERT_TRUE(read) << line << read.error().message;
    EXPECT_EQ(verdict_json("", {1}, read->ruling()), verdict_json("", {1}, record.ruling()));
    EXPECT_EQ(read->ruling().outcome().score, state.outcome().score);
    EXPECT_EQ(read->ruling().outcome().finished, !state.to_move());

    // A record leaves out a last pass, and a throw that is still hidden.
    const State replayed = read->state(*make_game(variant.game)).value();
    ASSERT_GE(replayed.history().size() + 1, state.history().size());
    for (const std::size_t moves : {replayed.history().size() / 2, replayed.history().size()})
      EXPECT_EQ(impression(replayed.at(moves), first_seat), seen[moves]);
  });
}

TEST_P(EveryGame, APositionSurvivesText) {
  // Othello's start is an option that a position must carry.
  const State other_start =
      (variant.game == "othello" ? make_game("othello") : game)->start(Rng(7, "another deal"));
  play_games(2, [&](const State& state) {
    if (!state.to_move()) return;
    const Result<State> copy = read_position(other_start, position_of(state), Rng(3, "hidden"));
    ASSERT_TRUE(copy) << position_of(state);
    EXPECT_EQ(copy->to_move(), state.to_move());
    EXPECT_EQ(copy->actions(), state.actions());
    EXPECT_EQ(position_of(*copy), position_of(state));
  });
  EXPECT_FALSE(read_position(other_start, "fen seat=3", {}));
}

TEST_P(EveryGame, WhatASeatCannotSeeChangesNeitherItsViewNorItsBots) {
  play_games(1, [&](const State& state) {
    if (!state.to_move()) return;
    const Seat seat = *state.to_move();
    const State one = state.resampled(seat, Rng(1, "hidden"));
    const State other = state.resampled(seat, Rng(2, "hidden"));
    EXPECT_EQ(one.actions(), state.actions());
    EXPECT_EQ(impression(one, seat), impression(other, seat));
    for (const BotKind& kind : game->bots()) {
      const auto choice = [&](const State& in) {
        return game->make_bot({std::string(kind.name), {4}}, Rng(1, "bot")).value()(in.view(seat));
      };
      if (kind.name == "learned" && !game->make_bot({"learned"}, Rng())) continue;
      const Action chosen = choice(one);
      EXPECT_EQ(choice(other), chosen) << kind.name;
      EXPECT_THAT(state.actions(), testing::Contains(chosen)) << kind.name;
    }
  });
}

TEST_P(EveryGame, AHiddenMoveShowsTheOtherSeatNothing) {
  play_games(1, [&](const State& state) {
    std::map<std::optional<Seat>, std::set<std::vector<std::string>>> impressions;
    for (const Action action : state.actions()) {
      State next = state;
      next.play(action);
      if (next.shown().size() == next.history().size()) continue;
      auto& alike = impressions[next.to_move()];
      alike.insert(impression(next, opponent(*state.to_move())));
      EXPECT_EQ(alike.size(), 1) << game->name(action);
    }
  });
}

}  // namespace
}  // namespace ludex::test
