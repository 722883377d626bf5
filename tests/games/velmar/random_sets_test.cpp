#include "games/velmar/random_sets.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "games/velmar/bots/bots.h"
#include "games/velmar/cards/card_file.h"
#include "games/velmar/cards/describe.h"
#include "games/velmar/plain_game.h"
#include "games/velmar/record/story.h"
#include "support/property.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

using namespace velmar;

Rng any_stream() {
  return {*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())), "sets"};
}

VelmarRules any_rules(Rng& rng) {
  VelmarRules rules(random_set(rng));
  RC_LOG() << to_json(rules.set()).dump();
  return rules;
}

/// Most turns have plays in them.
Play lively_move(const VelmarRules& rules, const VelmarRules::State& state, Rng& rng) {
  const Play move = rng.pick(rules.moves(state));
  return move == end_turn ? rng.pick(rules.moves(state)) : move;
}

std::string card_text(const auto& card) {
  return fmt::format("{}/{}/{}/{} ", +card.card, +card.text, +card.power, +card.cost);
}

std::string snapshot(const VelmarRules& rules, const VelmarRules::State& state) {
  const Board& board = state.board;
  std::string text = fmt::format("turn {} mover {} sites {}\n", board.turn,
                                 state.mover ? +*state.mover : -1, fmt::join(board.sites, " "));
  for (const Seat seat : seats) {
    for (int zone = 0; zone <= PlainGame::waiting; ++zone) {
      for (const Handle card : board.pile(static_cast<Zone>(zone), seat))
        text += card_text(board[card]);
      text +=
          zone < 3 ? fmt::format("= {} | ", resolve(rules.set(), board).power[zone][seat]) : "| ";
    }
    text += fmt::format("energy {}\n", board.purses[seat].energy);
  }
  std::set<std::pair<int, int>> plays;
  for (std::size_t index = 1; state.mover && index < rules.moves(state).size(); ++index)
    plays.emplace(rules.moves(state)[index].card, rules.moves(state)[index].location);
  for (const auto& [card, location] : plays) text += fmt::format("{}@{} ", card, location);
  return text;
}

std::string snapshot(const PlainGame& game) {
  std::string text =
      fmt::format("turn {} mover {} sites {}\n", game.turn, game.mover, fmt::join(game.sites, " "));
  const PlainGame::Powers powers = game.powers();
  for (const Seat seat : seats) {
    for (int zone = 0; zone <= PlainGame::waiting; ++zone) {
      for (const PlainGame::Piece* piece : game.piles[seat][zone]) text += card_text(*piece);
      text += zone < 3 ? fmt::format("= {} | ", powers.totals[seat][zone]) : "| ";
    }
    text += fmt::format("energy {}\n", game.energy[seat]);
  }
  if (game.mover == PlainGame::nowhere) return text;
  for (const auto& [card, location] : game.plays()) text += fmt::format("{}@{} ", card, location);
  return text;
}

void compare_a_game(const VelmarRules& rules, Rng& rng) {
  const VelmarRules::Setup setup = rules.deal(rng);
  VelmarRules::State state = rules.start(setup);
  PlainGame plain(rules.set(), setup);
  RC_ASSERT(snapshot(rules, state) == snapshot(plain));
  while (state.mover) {
    const Play move = lively_move(rules, state, rng);
    rules.play(state, move);
    move == end_turn ? plain.end_turn() : plain.play(move.card, move.location);
    RC_ASSERT(snapshot(rules, state) == snapshot(plain));
  }
}

RC_GTEST_PROP(VelmarRandomSets, ArePlayedAsThePlainReferencePlaysThem, ()) {
  Rng rng = any_stream();
  const VelmarRules rules = any_rules(rng);
  for (int game = 0; game < 3; ++game) compare_a_game(rules, rng);
  CardSet first = rules.set();
  first.edition = 1;
  compare_a_game(VelmarRules(first), rng);
}

/// Its cards, piles and hands outgrow the words and blocks in which the rules keep small ones.
VelmarRules largest_rules(Rng& rng) {
  CardSet set = random_set(rng);
  set.rules = {.turns = 3,
               .starting_hand = most_in_hand,
               .hand_limit = most_in_hand,
               .spots = most_spots,
               .deck_size = 40,
               .order = set.rules.order};
  const std::vector<Card> cards = set.cards;
  while (set.cards.size() < 70) {
    set.cards.push_back(rng.pick(cards));
    set.cards.back().name = fmt::format("Copy {}", set.cards.size());
  }
  return VelmarRules(set);
}

RC_GTEST_PROP(VelmarLargeSets, ArePlayedAsThePlainReferencePlaysThem, ()) {
  Rng rng = any_stream();
  if (rng.below(10) == 0) compare_a_game(largest_rules(rng), rng);  // since each takes long
}

void check_move_lists(const VelmarRules& rules, Rng& rng) {
  for (auto state = rules.start(rules.deal(rng)); state.mover;
       rules.play(state, lively_move(rules, state, rng))) {
    const PlayList moves = rules.moves(state);
    std::vector<Action> listed(moves.size());
    for (std::size_t at = 0; at < moves.size(); ++at) listed[at] = static_cast<Action>(moves[at]);
    std::vector<Action> allowed{static_cast<Action>(end_turn)};
    for (Action action = 1; action <= 3 * std::ssize(rules.set().cards); ++action) {
      if (rules.allows(state, *state.mover, Play(action))) allowed.push_back(action);
    }
    ASSERT_EQ(listed, allowed);
  }
}

TEST(VelmarMoveLists, HaveEachAllowedPlayInTheOrderOfTheActions) {
  Rng rng(1, "move lists");
  const VelmarRules expansion(expansion_set());
  CardSet free = base_set();
  for (Card& card : free.cards) card.cost = 0;
  free.rules.starting_hand = free.rules.hand_limit = most_in_hand;
  for (int trial = 0; trial < 10; ++trial) {
    check_move_lists(expansion, rng);
    check_move_lists(VelmarRules(free), rng);
    check_move_lists(VelmarRules(random_set(rng)), rng);
    check_move_lists(largest_rules(rng), rng);
  }
}

RC_GTEST_PROP(VelmarSharedLocations, ArePlayedAsThePlainReferencePlaysThem, ()) {
  std::vector<Diagnostic> notes;
  const std::string file =
      file_content(source_path("tests/released/2467ad8/velmar/stored/pits.json"));
  Rng rng = any_stream();
  compare_a_game(VelmarRules(read_card_set(file, notes).value()), rng);
}

RC_GTEST_PROP(VelmarExpansion, IsPlayedAsThePlainReferencePlaysIt, ()) {
  static const VelmarRules rules(expansion_set());
  Rng rng = any_stream();
  compare_a_game(rules, rng);
}

RC_GTEST_PROP(VelmarRandomSets, SurviveBeingWrittenAndHaveSentences, ()) {
  Rng rng = any_stream();
  const CardSet set = any_rules(rng).set();
  std::vector<Diagnostic> notes;
  RC_ASSERT(read_card_set(to_text(to_json(set)), notes).value() == set);
  for (const Card& card : set.cards) {
    const std::string text = describe(card.abilities);
    RC_ASSERT(std::ranges::count(text, '.') == std::ssize(card.abilities));
    RC_ASSERT(text.find("  ") == std::string::npos && text.find('_') == std::string::npos);
  }
}

RC_GTEST_PROP(VelmarRandomSets, HaveViewsThatHideTheSecretsAndSurviveAsText, ()) {
  Rng rng = any_stream();
  const VelmarRules rules = any_rules(rng);
  for (auto state = rules.start(rules.deal(rng)); state.mover;
       rules.play(state, lively_move(rules, state, rng))) {
    const VelmarRules::View view = rules.view(state, *state.mover);
    const std::string text = rules.write_view(view);
    RC_ASSERT(rules.write_view(rules.read_view(text).value()) == text);
    // A game with other secrets looks the same, and offers the same moves.
    const VelmarRules::State other = rules.sample_cards(view, rng);
    VelmarRules::State same_mover = other;
    same_mover.mover = state.mover;
    RC_ASSERT(rules.write_view(rules.view(same_mover, view.seat)) == text);
    RC_ASSERT(rules.moves(same_mover).size() == rules.moves(state).size());
  }
}

RC_GTEST_PROP(VelmarRandomSets, AreToldWithoutChangingTheGameAndPlayedByTheBot, ()) {
  Rng rng = any_stream();
  const VelmarRules rules = any_rules(rng);
  const VelmarRules::Setup setup = rules.deal(rng);
  Events events;
  VelmarRules::State told = rules.start(setup, &events);
  VelmarRules::State silent = rules.start(setup);
  std::vector<Action> moves;
  const BotSpec spec{.budget{.iterations = 2}};
  while (told.mover) {
    const Plan plan = moves.size() % 3 == 0
                          ? search_plan(rules, rules.view(told, *told.mover), Budget(spec), rng)
                          : Plan();
    const Play move = plan.empty() ? lively_move(rules, told, rng) : plan[0];
    RC_ASSERT(rules.parse_move(told, rules.name(move)).value() == move);
    rules.play(told, move, &events);
    rules.play(silent, move);
    moves.push_back(static_cast<Action>(move));
  }
  RC_ASSERT(told.board == silent.board);
  const auto plays = std::ssize(moves) - 2 * rules.set().rules.turns;
  const auto is_play = [](const Sentence& sentence) {
    return sentence.event->what == Happening::play;
  };
  RC_ASSERT(std::ranges::count_if(tell(rules.set(), events, std::nullopt), is_play) == plays);
  const Events seen = rules.events_seen(setup, {}, moves, first_seat);
  RC_ASSERT(std::ranges::count_if(tell(rules.set(), seen, first_seat), is_play) == plays);
  for (const Event& event : seen) {
    if (event.effect == Effect::draw && event.seat == second_seat)
      RC_ASSERT(event.after->card == no_card);
  }
}

}  // namespace
}  // namespace ludex::test
