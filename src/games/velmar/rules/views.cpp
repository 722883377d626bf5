// What a seat knows of a game, and games that fit what it knows.
#include "games/velmar/rules/rules.h"

namespace ludex::velmar {
namespace {

void cover(std::optional<Instance>& card) {
  if (card) card = secret_card(card->zone, card->seat);
}

/// Whether anyone who reads the ability knows what it does to cards out of sight.
bool is_blind(const Ability& ability) {
  const Step& step = ability.steps.front();
  const Selector& target = step.target;
  const Selector unfiltered{.area = target.area, .pick = target.pick, .take = target.take};
  const bool has_open_amount =
      !step.times || !looks_at_cards(step.times->gauge) ||
      (step.times->of.whom == Whom::it
           ? ability.trigger == Trigger::play
           : step.times->of.whom == Whom::cards && step.times->of.area.zones == on_table);
  return ability.steps.size() == 1 && step.effect == Effect::add && step.when.tests.empty() &&
         ability.trigger != Trigger::draw && target == unfiltered && has_open_amount &&
         (target.pick <= Pick::random || target.pick >= Pick::top);
}

/// Takes the secrets out. It is false if even the event itself would give one away.
bool censor(Event& event, std::optional<Seat> seat) {
  const bool has_secret_cause =
      event.cause && event.cause->card && !is_seen(event.cause->card, seat);
  const bool is_own = event.cause && event.cause->card && event.cause->card == event.before;
  if (has_secret_cause && !(is_own && is_seen(event.after, seat))) {
    cover(event.cause->card);
    event.cause->source.text = no_card;
    event.cause->ability = nullptr;
  }
  if (!event.after || is_seen(event.before, seat) || is_seen(event.after, seat)) return true;
  if (makes_cards(event.effect) && event.after->listed != no_card) return true;
  const bool is_plain_gain = event.before && event.effect == Effect::add && event.cause &&
                             !has_secret_cause && is_blind(*event.cause->ability);
  if (is_plain_gain) event.amount = event.after->power - event.before->power;
  cover(event.before);
  cover(event.after);
  return is_plain_gain || event.before != event.after;
}

/// Cards that differ, as they mostly do, are sorted as a set of bits.
void sort_cards(VelmarRules::Unseen& cards) {
  std::uint64_t found = 0;
  std::uint64_t clashes = 0;
  for (const CardId card : cards) {
    clashes |= (found >> card % 64 & 1) | card / 64;
    found |= 1ULL << card % 64;
  }
  if (clashes != 0) return std::sort(cards.begin(), cards.end());
  for (CardId& card : cards) {
    card = static_cast<CardId>(std::countr_zero(found));
    found &= found - 1;
  }
}

}  // namespace

VelmarRules::View VelmarRules::view(const State& state, Seat seat) const {
  View view;
  view.known.board = state.board;
  view.known.mover = state.mover;
  view.seat = seat;
  Board& board = view.known.board;
  const Seat rival = opponent(seat);
  for (const Pile& waiting = board.pile(Zone::waiting, rival); !waiting.empty();)
    board.send(waiting.back(), Zone::hand, rival);
  board.purses[rival] = purse_seen(state, rival, seat);
  for (const Seat owner : seats) {
    Handles secrets;
    append(secrets, board.pile(Zone::deck, owner));
    if (owner == rival) append(secrets, board.hand(rival));
    Unseen& unseen = view.unseen[owner];
    unseen.resize(secrets.size());
    std::ranges::transform(secrets, unseen.begin(),
                           [&](Handle card) { return board[card].listed; });
    sort_cards(unseen);
  }
  board.hide_from(seat);
  return view;
}

Purse VelmarRules::purse_seen(const State& state, Seat owner, Seat seat) const {
  Purse purse = state.board.purses[owner];
  if (owner != seat && is_simultaneous() && state.mover) {
    purse.energy = purse.income;
    purse.plays = 0;
  }
  return purse;
}

bool VelmarRules::hides_moves(const State& state) const {
  return is_simultaneous() && state.mover &&
         (state.mover != first_seat || !state.board.pile(Zone::waiting, first_seat).empty());
}

Events VelmarRules::events_seen(const std::optional<Setup>& setup, State state,
                                std::span<const Action> moves, std::optional<Seat> seat) const {
  Events all;
  if (setup) state = start(*setup, &all);
  std::size_t old = 0;
  for (const Action action : moves) {
    if (state.mover == seat.value_or(first_seat)) old = all.size();
    play(state, Play(action), &all);
  }
  Events seen;
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (censor(all[index], seat)) seen.emplace_back(all[index]).is_news = index >= old;
  }
  return seen;
}

VelmarRules::Setup VelmarRules::concealed(Setup setup, std::span<const Action> moves) const {
  if (!plays_commute()) return setup;
  State state = start(setup);
  PerSeat<Deck>& decks = setup.decks;
  PerSeat<CardId*> unplayed{decks[first_seat].begin(), decks[second_seat].begin()};
  for (const Action action : moves) {
    const Play move(action);
    if (const Seat seat = *state.mover; move != end_turn) {
      std::iter_swap(unplayed[seat], std::find(unplayed[seat], decks[seat].end(), move.card));
      ++unplayed[seat];
    }
    play(state, move);
  }
  for (const Seat seat : seats) std::sort(unplayed[seat], decks[seat].end());
  return setup;
}

void VelmarRules::renew_chance(State& state, Rng& rng) const {
  state.coming = state.board.sites;
  state.luck = Rng(draw_chance(state.coming, rng), "");
}

VelmarRules::State VelmarRules::sample_cards(const View& view, Rng& rng) const {
  State state = view.known;
  Board& board = state.board;
  for (const Seat seat : seats) {
    Unseen cards = view.unseen[seat];
    rng.shuffle(cards);
    const CardId* next = cards.begin();
    for (const Zone zone : {Zone::deck, Zone::hand}) {
      if (zone == Zone::hand && seat == view.seat) continue;
      for (const Handle card : board.pile(zone, seat)) {
        const CardId listed = *next++;
        const CardId id = listed == no_card ? rng.pick(deck_cards_) : listed;
        board.uncover(card, in_deck_[seat][id]);
        board[card].listed = listed;
        board[card].created = listed == no_card || set_[id].is_token;
      }
    }
  }
  renew_chance(state, rng);
  if (board.may_have(rules_plays)) {
    const Seat rival = opponent(view.seat);
    const Purse known = board.purses[rival];
    update_offers(set_, board, rival);
    board.purses[rival] = known;
  }
  if (is_simultaneous()) state.mover = lead(state.turn());
  return state;
}

VelmarRules::State VelmarRules::sample(const View& view, Rng& rng) const {
  State state = sample_cards(view, rng);
  if (view.known.mover != view.seat) state.mover = view.known.mover;
  while (state.mover != view.known.mover) play(state, rng.pick(moves(state)));
  return state;
}

}  // namespace ludex::velmar
