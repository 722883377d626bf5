#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "games/registry.h"
#include "referee/verdict_json.h"
#include "store/jsonl.h"
#include "support/judging.h"

namespace ludex::test {
namespace {

struct Variant {
  std::string game;
  GameOptions options;
};

/// Every registered game as it comes, and some with other options.
std::vector<Variant> variants() {
  std::vector<Variant> all;
  for (const GameType& type : game_types()) {
    Variant& variant = all.emplace_back(Variant{std::string(type.name)});
    for (const OptionSpec& option : type.options) {
      if (!option.at_keyboard.empty())
        variant.options.emplace(option.name, OptionValue{"", std::string(option.at_keyboard)});
    }
  }
  all.push_back({"othello", {{"start", {"", "c"}}}});
  all.push_back({"velmar", {{"order", {"", "alternating"}}}});
  all.push_back({"velmar", {{"order", {"", "simultaneous"}}}});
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
  EveryGame() {
    const Variant variant = variants().at(GetParam());
    std::vector<Diagnostic> notes;
    game_ = game_type(variant.game).make(variant.options, notes).value();
  }

  /// Plays random games, calling `visit(match)` in each position, the last included.
  template <class Visit>
  void play_games(int games, const Visit& visit) const {
    for (int number = 0; number < games; ++number) {
      Rng rng = Rng(1, "contract").fork(number);
      const std::unique_ptr<Match> match = game_->start_match(rng.fork(0));
      for (visit(*match); match->to_move(); visit(*match)) {
        ASSERT_LT(match->moves_made(), 1000) << "the game does not end";
        ASSERT_TRUE(match->play(std::string(rng.pick(match->moves()))));
      }
      ASSERT_TRUE(match->outcome().finished);
    }
  }

  [[nodiscard]] const Game& game() const { return *game_; }

 private:
  std::unique_ptr<Game> game_;
};

INSTANTIATE_TEST_SUITE_P(, EveryGame, testing::Range<std::size_t>(0, variants().size()),
                         [](const auto& test) {
                           return variants()[test.param].game + std::to_string(test.param);
                         });

TEST_P(EveryGame, AcceptsTheLegalMovesAndNoOthers) {
  std::set<std::string> texts{"", "nonsense"};
  play_games(3, [&](Match& match) {
    const std::vector<std::string> legal = match.moves();
    texts.insert(legal.begin(), legal.end());
    const std::size_t made = match.moves_made();
    for (const std::string& text : texts) {
      const Result<std::string> played = match.play(text);
      ASSERT_EQ(played.has_value(), std::ranges::count(legal, text) == 1) << text;
      if (!played) continue;
      EXPECT_EQ(*played, text);
      match.undo_to(made);
    }
  });
}

TEST_P(EveryGame, RecordsReplayAtAnyPoint) {
  play_games(2, [](const Match& match) {
    match.judge({"A", "B"}, {}, [&](const Ruling& ruling) {
      std::string record;
      ASSERT_TRUE(append_jsonl(ruling, record));
      const Judged replayed = judged(record, {.explain = true});
      ASSERT_EQ(replayed.verdicts.size(), 1) << record;
      EXPECT_THAT(replayed.warnings, IsEmpty());
      EXPECT_EQ(replayed.verdicts[0].json, verdict_json("", {1}, ruling));
      EXPECT_EQ(replayed.verdicts[0].score, match.outcome().score);
      EXPECT_EQ(replayed.verdicts[0].finished, !match.to_move());
    });
  });
}

TEST_P(EveryGame, APositionSurvivesText) {
  play_games(2, [&](const Match& match) {
    if (!match.to_move()) return;
    const std::unique_ptr<Match> copy = game().start_match({});
    ASSERT_TRUE(copy->set_position(match.position(), Rng(3, "hidden"))) << match.position();
    EXPECT_EQ(copy->to_move(), match.to_move());
    EXPECT_EQ(copy->moves(), match.moves());
    EXPECT_EQ(copy->position(), match.position());
    EXPECT_FALSE(copy->set_position("fen seat=3", {}));
  });
}

TEST(OthellosPosition, CarriesItsStart) {
  std::vector<Diagnostic> notes;
  const GameType& othello = game_type("othello");
  const auto usual = othello.make({}, notes).value();
  const auto other = othello.make({{"start", {"", "c"}}}, notes).value();
  const std::unique_ptr<Match> match = other->start_match({});
  for (Rng rng(1, "moves"); match->to_move(); match->play(rng.pick(match->moves())).value()) {
    const std::unique_ptr<Match> copy = usual->start_match({});
    ASSERT_TRUE(copy->set_position(match->position(), {}));
    EXPECT_EQ(copy->moves(), match->moves());
    EXPECT_EQ(copy->outcome().score, match->outcome().score);
  }
}

TEST_P(EveryGame, WhatASeatCannotSeeChangesNeitherItsViewNorItsBots) {
  play_games(1, [](Match& match) {
    if (!match.to_move()) return;
    const Seat seat = *match.to_move();
    const auto impression = [&] {
      std::vector<std::string> seen = match.moves();
      seen.push_back(match.draw(seat, false));
      seen.push_back(match.position());
      Json scene;
      match.write_scene(seat, scene);
      seen.push_back(to_text(scene));
      for (const std::string kind : {"random", "greedy", "mcts", "flat", "best"}) {
        const Result<Bot> bot = match.make_bot({kind, {4}}, seat, Rng(1, "bot"));
        // Only some games have these two.
        if (!bot && (kind == "mcts" || kind == "flat")) continue;
        EXPECT_THAT(match.moves(), testing::Contains(seen.emplace_back(bot.value()())));
      }
      return seen;
    };
    const std::vector<std::string> before = impression();
    match.resample(Rng(2, "hidden"));
    EXPECT_EQ(impression(), before);
    match.undo_to(match.moves_made());
  });
}

}  // namespace
}  // namespace ludex::test
