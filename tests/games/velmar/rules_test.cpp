#include <set>

#include "games/velmar/bots/plans.h"
#include "games/velmar/cards/card_file.h"
#include "games/velmar/rules/reachability.h"
#include "support/judging.h"

namespace ludex::test {
namespace {

using namespace velmar;
using State = VelmarRules::State;

VelmarRules rules_with(Order order) {
  CardSet set = base_set();
  set.rules.order = order;
  return VelmarRules(set);
}

/// Both decks in the set's order, so the hands are Seraphina to Gale.
VelmarRules::Setup in_order() {
  Deck deck;
  for (CardId card = 0; card < 12; ++card) deck.push_back(card);
  return {{deck, deck}};
}

State unshuffled(const VelmarRules& rules) { return rules.start(in_order()); }

/// The reason for the first refusal, if any.
std::string play_all(const VelmarRules& rules, State& state,
                     const std::vector<std::string>& moves) {
  for (const std::string& text : moves) {
    const Result<Play> move = rules.parse_move(state, text);
    if (!move) return move.error().message;
    rules.play(state, *move);
  }
  return "";
}

TEST(VelmarTurns, FollowTheStatement) {
  const VelmarRules rules = rules_with(Order::fixed);
  State state = unshuffled(rules);
  EXPECT_EQ(state.board.hand(first_seat).size(), 7);
  EXPECT_EQ(play_all(rules, state, {"Ranger@left"}), "Ranger costs 2, but only 1 energy is left");
  EXPECT_EQ(play_all(rules, state, {"Shadow@left"}), "Shadow is not in the hand");
  EXPECT_EQ(play_all(rules, state, {"void l", "end", "end"}), "");
  EXPECT_EQ(state.board.pile(Zone::deck, first_seat).size(), 4);   // room to draw
  EXPECT_EQ(state.board.pile(Zone::deck, second_seat).size(), 5);  // none
  EXPECT_EQ(state.board.purses[second_seat].energy, 2);
  EXPECT_EQ(play_all(rules, state, {"iron l", "frost l", "end", "end", "sera l", "Ranger@left"}),
            "the left location has no free spot");
  EXPECT_EQ(play_all(rules, state, std::vector<std::string>(8, "end")), "");
  EXPECT_EQ(state.mover, std::nullopt);
}

TEST(VelmarTurns, TheLeadAlternatesIfAsked) {
  const VelmarRules rules = rules_with(Order::alternating);
  std::string movers;
  for (State state = unshuffled(rules); state.mover; rules.play(state, end_turn))
    movers += std::to_string(seat_number(*state.mover));
  EXPECT_EQ(movers, "122112211221");
}

TEST(VelmarViews, HideTheOtherHandBothDecksAndSimultaneousPlays) {
  const VelmarRules rules = rules_with(Order::simultaneous);
  State idle = unshuffled(rules);
  VelmarRules::Setup other = in_order();
  std::swap(other.decks[0][6], other.decks[0][11]);  // Gale changes places with Guardian.
  std::swap(other.decks[1][8], other.decks[1][11]);
  State busy = rules.start(other);
  play_all(rules, idle, {"end"});
  play_all(rules, busy, {"Voidclaw@left", "end"});
  EXPECT_TRUE(rules.view(idle, second_seat) == rules.view(busy, second_seat));
  EXPECT_FALSE(rules.view(idle, first_seat) == rules.view(busy, first_seat));
  rules.play(busy, end_turn);
  EXPECT_EQ(rules.view(busy, second_seat).known.board.row(left, first_seat).size(), 1);
}

/// The state after the schedules have been played from decks that start with their cards.
State played_out(const VelmarRules& rules, const PerSeat<Schedule>& schedules) {
  PerSeat<Deck> decks;
  for (const Seat seat : seats) {
    for (const ScheduledPlay& play : schedules[seat]) decks[seat].push_back(play.card);
    while (decks[seat].size() < 12) decks[seat].push_back(11);
  }
  State state = rules.start({decks});
  for (; state.mover; rules.play(state, end_turn)) {
    for (const auto& [turn, card, location] : schedules[*state.mover]) {
      if (turn != state.turn()) continue;
      EXPECT_EQ(play_all(rules, state, {rules.name({card, location})}), "");
    }
  }
  return state;
}

TEST(VelmarGames, EndInReachableTablesWhoseSchedulesCanBePlayed) {
  Rng rng(1, "games");
  for (int game = 0; game < 300; ++game) {
    Deck deck;
    while (deck.size() < 12) deck.push_back(static_cast<CardId>(rng.below(4 + game % 9)));
    const VelmarRules rules(base_set(), {deck, std::nullopt});
    State state = rules.start(rules.deal(rng));
    while (state.mover) rules.play(state, rng.pick(rules.moves(state)));
    const State again =
        played_out(rules, {find_schedule(rules.set(), table_of(state.board), first_seat).value(),
                           find_schedule(rules.set(), table_of(state.board), second_seat).value()});
    ASSERT_EQ(resolve(rules.set(), again.board).power, resolve(rules.set(), state.board).power);
  }
}

using Names = std::multiset<std::string>;

/// Every set of plays this turn and the table that it leaves, by trying every order.
void all_turns(const VelmarRules& rules, const State& state, const Names& so_far,
               std::map<Names, Board>& found) {
  found[so_far] = state.board;
  const PlayList moves = rules.moves(state);
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Play move = moves[index];
    if (move == end_turn) continue;
    State next = state;
    rules.play(next, move);
    Names longer = so_far;
    longer.insert(rules.name(move));
    if (!found.contains(longer)) all_turns(rules, next, longer, found);
  }
}

TEST(VelmarPlans, AreEachSetOfPlaysOnceAndGreedyTakesTheBest) {
  Rng rng(1, "plans");
  for (int trial = 0; trial < 25; ++trial) {
    Deck deck;
    while (deck.size() < 12)
      deck.push_back(static_cast<CardId>(rng.below(3) == 0 ? 0 : rng.below(12)));
    const VelmarRules rules(base_set(), {deck, deck});
    State state = rules.start(rules.deal(rng));
    while (state.turn() < 2 + trial % 5) rules.play(state, rng.pick(rules.moves(state)));
    std::map<Names, Board> expected;
    all_turns(rules, state, {}, expected);
    std::size_t plans = 0;
    for_each_plan(rules, state.board, first_seat, [&](const Plan& /*plan*/) { ++plans; });
    EXPECT_EQ(plans, expected.size());

    const auto merit = [&](const Board& table) {
      const Resolution result = resolve(rules.set(), table);
      return std::pair{result.locations_won()[0] - result.locations_won()[1],
                       result.total_power()[0] - result.total_power()[1]};
    };
    for (const Play play : greedy_plan(rules, state, first_seat, rng)) rules.play(state, play);
    for (const auto& [names, table] : expected) EXPECT_GE(merit(state.board), merit(table));
  }
}

TEST(VelmarDecks, AreReadAsPeopleTypeThem) {
  const CardSet set = base_set();
  EXPECT_EQ(
      read_deck(set, "# mine\r\n2 Voidclaw\r\n\r\n3x gale\r\nRanger,6\r\nZenith").value().size(),
      12);
  EXPECT_THAT(read_deck(set, "11 Gale\n1 Gael").error().message, HasSubstr("did you mean 'Gale'?"));
  EXPECT_EQ(read_deck(set, "2 Gale").error().message,
            "the deck has 2 cards, but the card set's deck_size is 12");
}

}  // namespace
}  // namespace ludex::test
