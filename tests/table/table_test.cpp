// A table is a value, so these tests need no clock, file or thread.
#include "table/table.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "games/registry.h"

namespace ludex::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

SharedGame table_game(std::string_view name,
                      const std::map<std::string, std::string>& values = {}) {
  GameOptions options;
  for (const auto& [key, value] : values) options.emplace(key, OptionValue{key, value});
  std::vector<Diagnostic> notes;
  return game_type(name).make(options, notes).value();
}

Terms terms_for(Milliseconds base, Milliseconds increment, bool is_remote = true) {
  return {{{{"Ada"}, {"Bo"}}},
          GameClock({.base = base, .increment = increment, .margin = {}}),
          {},
          is_remote};
}

Table begun(const SharedGame& game, const Terms& terms) {
  Table table(game->start({}), terms);
  for (const Seat seat : seats) table.apply({deed::Arrive{}, seat}, 0s);
  return table;
}

/// All that the seat has played and not taken back, whether the rules have come to it or not.
std::vector<std::string> played_by(const Table& table, Seat seat) {
  std::vector<std::string> moves;
  State state = table.state().at(0);
  for (const Action move : table.state().history()) {
    if (state.to_move() == seat) moves.push_back(state.game().name(move));
    state.play(move);
  }
  if (seat == second_seat)
    std::ranges::copy(table.progress().early_moves, std::back_inserter(moves));
  return moves;
}

/// All that the seat can learn from the table, but for the clocks and whether its rival is done.
Json seen_from(const Table& table, Seat seat) {
  Json scene;
  const State state = table.seen_by(seat);
  state.game().write_scene(state.view(seat), scene);
  scene.erase("mover");
  return {scene, table.moves(seat), table.progress().steps[seat],
          table.may_take_back(seat).has_value()};
}

Event random_event(const Table& table, Rng& rng) {
  const Seat seat = rng.pick(seats);
  const std::vector<std::string> moves = table.moves(seat);
  const std::uint32_t draw = rng.below(1000);
  if (draw < 650) return {deed::Move{moves.empty() ? "rock" : rng.pick(moves)}, seat};
  if (draw < 652)
    return {rng.pick(
                std::array<Deed, 3>{deed::Resign{}, deed::Leave{}, deed::Forfeit{"crashed", "oh"}}),
            seat};
  return {rng.pick(std::array<Deed, 10>{deed::Wait{}, deed::Resume{}, deed::Arrive{},
                                        deed::Move{"nonsense"}, deed::TakeBack{}, deed::TakeBack{},
                                        deed::Answer{true}, deed::Answer{false},
                                        deed::Rematch{true}, deed::Rematch{false}}),
          seat};
}

/// One table under random events, with what an onlooker with a stopwatch would note.
class RandomSitting {
 public:
  RandomSitting(const SharedGame& game, Rng rng)
      : rng_(rng),
        base_(1000 * (1 + rng_.below(60))),
        increment_(rng_.below(3) * 700),
        terms_(terms_for(base_, increment_, rng_.below(4) > 0)),
        start_(game->start(rng_)) {}

  void step() {
    const Event event = random_event(table_, rng_);
    const Milliseconds pause(rng_.below(4) == 0 ? 0 : rng_.below(900));
    now_ += pause;
    const Table before = table_;
    Table reloaded =
        Table::load(start_, terms_, nlohmann::json::parse(nlohmann::json(table_.save()).dump()))
            .value();
    const bool is_applied = table_.apply(event, now_).has_value();

    ASSERT_EQ(reloaded.apply(event, now_).has_value(), is_applied);
    ASSERT_EQ(nlohmann::json(reloaded.save()), nlohmann::json(table_.save()));
    ASSERT_EQ(reloaded.next_flag(), table_.next_flag());
    if (!is_applied) {
      Table waited = before;
      waited.apply({deed::Wait{}}, now_);
      ASSERT_EQ(nlohmann::json(waited.save()), nlohmann::json(table_.save()));
    }
    check_moves(before, event, is_applied);
    check_clocks(before, std::holds_alternative<deed::Resume>(event.deed) ? 0ms : pause);
    check_secrets(before, event.seat);
  }

  [[nodiscard]] const Table& table() const { return table_; }

 private:
  void check_moves(const Table& before, const Event& event, bool is_applied) const {
    const auto* answer = std::get_if<deed::Answer>(&event.deed);
    const bool takes_back = is_applied && (std::holds_alternative<deed::TakeBack>(event.deed) ||
                                           (answer != nullptr && answer->grants));
    for (const Seat seat : seats) {
      std::vector<std::string> expected = played_by(before, seat);
      const std::vector<std::string> actual = played_by(table_, seat);
      if (const auto* move = std::get_if<deed::Move>(&event.deed);
          move != nullptr && is_applied && seat == event.seat)
        expected.push_back(move->text);
      if (takes_back) expected.resize(std::min(expected.size(), actual.size()));
      ASSERT_EQ(actual, expected);
    }
  }

  void check_clocks(const Table& before, Milliseconds pause) {
    for (const Seat seat : seats) {
      // A rival's flag, or both, may have stopped the clock within the pause.
      const bool has_run = before.is_clock_running(seat) && before.next_flag() > now_;
      if (has_run) spent_[seat] += pause;
      const auto standing = std::ssize(played_by(table_, seat));
      ASSERT_LE(table_.clock().limit(seat), base_ + standing * increment_ - spent_[seat]);
      const bool has_moved = standing > std::ssize(played_by(before, seat));
      ASSERT_LE(table_.clock().limit(seat),
                before.clock().limit(seat) + (has_moved ? increment_ : 0ms));
    }
  }

  void check_secrets(const Table& before, Seat actor) const {
    const bool is_hidden = terms_.is_remote && start_.game().customs().secrecy == Secrecy::moves &&
                           table_.state().shown().size() == before.state().shown().size() &&
                           !table_.is_over();
    if (is_hidden) {
      ASSERT_EQ(seen_from(table_, opponent(actor)), seen_from(before, opponent(actor)));
    }
    // Of what may have taught someone a secret, only the last play of a card can go.
    const std::span moves = before.state().history();
    if (table_.state().history().size() < before.state().settled()) {
      ASSERT_EQ(table_.state().history().size() + 1, moves.size());
      ASSERT_THAT(start_.game().name(moves.back()), HasSubstr("@"));
    }
  }

  Rng rng_;
  Milliseconds base_;
  Milliseconds increment_;
  Terms terms_;
  State start_;
  Table table_{start_, terms_};
  Milliseconds now_ = 1'000'000ms;
  PerSeat<Milliseconds> spent_{};
};

TEST(Table, LosesNoMoveGivesNoTimeShowsNoSecretAndSurvivesSaving) {
  for (const SharedGame& game :
       {table_game("othello"), table_game("roshambo", {{"rounds", "12"}}), table_game("velmar"),
        table_game("velmar", {{"order", "alternating"}}),
        table_game("velmar", {{"order", "simultaneous"}}),
        table_game("velmar", {{"set", "expansion"}})}) {
    std::set<Ending> endings;
    for (int seed = 0; seed < 15; ++seed) {
      RandomSitting sitting(game, Rng(seed, "table"));
      for (int after_end = 0; after_end < 10; after_end += sitting.table().is_over() ? 1 : 0)
        ASSERT_NO_FATAL_FAILURE(sitting.step()) << "seed " << seed;
      endings.insert(sitting.table().outcome().ending);
    }
    EXPECT_THAT(endings, testing::IsSupersetOf({Ending::played, Ending::timeout}));
  }
}

TEST(Table, ClocksWaitUntilBothHaveArrived) {
  Table table(table_game("othello")->start({}), terms_for(10s, 5s));
  table.apply({deed::Move{"f5"}, first_seat}, 100s);
  EXPECT_FALSE(table.next_flag());
  table.apply({deed::Arrive{}, second_seat}, 200s);
  EXPECT_EQ(table.next_flag(), 210s);
  EXPECT_EQ(table.clock().left(first_seat), 10s);
}

TEST(Table, AMoveGainsItsIncrementAndAFlagFallsWhenItIsDue) {
  Table table = begun(table_game("othello"), terms_for(10s, 5s));
  table.apply({deed::Move{"f5"}, first_seat}, 3s);
  EXPECT_EQ(table.clock().left(first_seat), 12s);
  EXPECT_EQ(table.apply({deed::Move{"d6"}, second_seat}, 13s).error().message, "the game is over");
  EXPECT_EQ(table.outcome().winner, first_seat);
  EXPECT_EQ(table.outcome().ending, Ending::timeout);
}

TEST(Table, WithBothFlagsDownWhoeverMovesFirstWins) {
  Table table = begun(table_game("roshambo"), terms_for(10s, 0s));
  table.apply({deed::Wait{}}, 60s);
  EXPECT_EQ(table.movers(), (PerSeat<bool>{true, true}));
  table.apply({deed::Move{"rock"}, second_seat}, 70s);
  EXPECT_EQ(table.outcome().winner, second_seat);
}

TEST(Table, APlayReturnsUnlessItHasShownASecret) {
  for (const auto& [ability, returns] :
       {std::pair(R"("add": 2)", true),
        {R"("draw": 1)", false},
        {R"("move": {"place": "elsewhere"})", false},
        // That nothing happens tells something of the other hand too.
        {R"("add": 1, "for_each": {"side": "enemy", "zone": "hand", "cost": 1})", false}}) {
    const std::string cards = fmt::format(
        R"({{"version": 2, "rules": {{"deck_size": 12, "starting_hand": 1}}, "cards": [
             {{"name": "A", "cost": 0, "power": 1, "ability": {{"on": "reveal", {0}}}}},
             {{"name": "B", "cost": 1, "power": 1, "ability": {{"on": "reveal", {0}}}}}]}})",
        ability);
    const SharedGame game = table_game("velmar", {{"cards", cards}, {"order", "fixed"}});
    Table table = begun(game, terms_for(10s, 0s, false));
    ASSERT_TRUE(table.apply({deed::Move{table.moves(first_seat).back()}, first_seat}, 0s));
    EXPECT_EQ(table.may_take_back(first_seat).has_value(), returns) << ability;
  }
}

TEST(Table, NoTakeBackLeavesAnyoneWithoutTime) {
  Table table = begun(table_game("othello"), terms_for(10s, 30s));
  table.apply({deed::Move{"f5"}, first_seat}, 1s);
  table.apply({deed::Move{"d6"}, second_seat}, 2s);
  table.apply({deed::TakeBack{}, first_seat}, 20s);
  EXPECT_THAT(table.apply({deed::Answer{true}, second_seat}, 21s).error().message,
              HasSubstr("Ada would have no time"));
  EXPECT_EQ(table.state().history().size(), 2);
}

}  // namespace
}  // namespace ludex::test
