#include "games/velmar/rules/resolver.h"

#include <utility>

namespace ludex::velmar {

namespace {

[[gnu::noinline]] bool is_subject(const CardSet& set, const Board& board, Source source,
                                  const Selector& wanted, Handle card) {
  LazyPowers powers(set, board);
  return Vantage{set, board, source, powers.get(wanted.power != Range())}.fits(wanted, card);
}

}  // namespace

void Resolver::note(Event event) {
  event.turn = board_.turn;
  if (event.after) event.seat = event.after->seat;
  if (running_ != nullptr) {
    const Source& source = running_->source;
    event.cause = {source, running_->ability};
    if (!source.is_site()) event.cause->card = board_[source.card];
    // An ability that moves or changes its own card is told of the card as it was.
    if (event.before && event.cause->card == event.after) event.cause->card = event.before;
  }
  events_->push_back(event);
}

void Resolver::note_card(Happening what, Effect effect, Handle card) {
  if (is_noted()) note({.what = what, .effect = effect, .after = board_[card], .card = card});
}

[[gnu::noinline]] void Resolver::follow_play(const CardSet& set, Board& board, Rng& luck,
                                             Events* events, Handle card) {
  Resolver resolver(set, board, luck, events);
  resolver.note_card(Happening::play, {}, card);
  resolver.reveal(card);
  resolver.finish();
  resolver.announce(Trigger::play, card);
  resolver.finish();
}

[[gnu::noinline]] void Resolver::follow_draw(Handle card) {
  note_card(Happening::effect, Effect::draw, card);
  announce(Trigger::draw, card);
}

void Resolver::show_site(Location location, CardId site) {
  board_.put_site(set_, location, site);
  if (is_noted()) note({.what = Happening::site, .location = location, .amount = site});
  if ((set_.sites[site].abilities.traits() & own_trait(Trigger::reveal)) == 0) return;
  for (const Seat seat : {board_.first, opponent(board_.first)})
    queue_own({nobody, site, seat, bit(location)}, Trigger::reveal);
}

void Resolver::queue(const Pending& pending) {
  if (queued_ < longest_chain)
    queue_[queued_++] = pending;
  else if (!std::exchange(is_cut_short_, true) && is_noted())
    note({.what = Happening::limit});
}

void Resolver::queue_own(const Source& source, Trigger trigger) {
  for (const Ability& ability : abilities_of(set_, source)) {
    if (source.is_site() && !acts_for(set_, board_, ability, source.seat)) continue;
    if (ability.trigger == trigger && ability.watches == 0 &&
        (trigger == Trigger::reveal || is_in(board_[source.card].zone, ability.zones)))
      queue({&ability, source, source.card});
  }
}

[[gnu::always_inline]] inline bool Resolver::hears(Source source, const Ability& ability,
                                                   Handle subject) const {
  if (subject == nobody)
    return ability.trigger != Trigger::next_turn || board_[source.card].came + 1 == board_.turn;
  const Reach place = ability.subject.area.place;
  if (place != Reach::anywhere && (locations_in(place, source.at) & board_[subject].at) == 0)
    return false;
  if (ability.trigger == Trigger::next_card && source.card != board_.latest[source.seat])
    return false;
  return is_on(ability.subject.area.side, source, board_[subject].seat) &&
         is_subject(set_, board_, source, ability.subject, subject);
}

void Resolver::queue_listeners(Trigger trigger, Handle subject) {
  std::array<Pending, most_abilities*(most_in_game + 6)> heard;
  Pending* end = heard.data();
  for_each_ability(set_, board_, trait(trigger), [&](Source source, const Ability& ability) {
    if (hears(source, ability, subject)) *end++ = {&ability, source, subject};
  });
  if (end - heard.data() > 1) put_in_order({heard.data(), end});
  for (const Pending* next = heard.data(); next != end; ++next) queue(*next);
}

[[gnu::noinline]] void Resolver::put_in_order(std::span<Pending> heard) const {
  for (Pending& pending : heard)
    pending.rank = static_cast<std::uint16_t>(precedence(board_, pending.source, board_.first));
  const auto rank = [](const Pending& pending) { return std::pair(pending.rank, pending.ability); };
  if (!std::ranges::is_sorted(heard, {}, rank)) std::ranges::sort(heard, {}, rank);
}

bool Resolver::queue_reveals(Handle card) {
  const Source source = source_of(board_, card);
  const int times = board_.may_have(rules_reveals) ? reveals_of(set_, board_, card) : 1;
  if (times == 0) note_card(Happening::shield, Effect::repeat, card);
  for (int time = 0; time < times; ++time) queue_own(source, Trigger::reveal);
  return times > 0;
}

void Resolver::run_queue() {
  while (done_ < queued_) {
    const Pending& next = queue_[done_++];
    if (next.ability->turns.contains(board_.turn)) run(next);
  }
}

[[gnu::always_inline]] inline void Resolver::run(const Pending& pending) {
  const Ability& ability = *pending.ability;
  const Source source = pending.source;
  // An ability lapses if its site has been replaced meanwhile, or its card has lost it.
  if (source.text !=
      (source.is_site() ? board_.sites[first_location(source.at)] : board_[source.card].text))
    return;
  if (ability.once && (board_[source.card].spent & ability.mark) != 0) return;

  running_ = &pending;
  Handles it;
  it[0] = pending.subject;
  it.resize(pending.subject == nobody ? 0 : 1);
  if (source.is_site() && set_.shared_steps(ability) > 0) [[unlikely]]
    run_shared(ability, source, it);
  else
    run_steps(ability, ability.steps, source, it);
  running_ = nullptr;
}

/// A site's ability whose first steps happen once, and the rest for each player.
[[gnu::noinline]] void Resolver::run_shared(const Ability& ability, Source source, Handles& it) {
  const std::span steps = ability.steps;
  const std::size_t shared = set_.shared_steps(ability);
  if (!run_steps(ability, steps.first(shared), source, it) || shared == steps.size()) return;
  for (const Seat seat : {board_.first, opponent(board_.first)}) {
    Handles own = it;
    source.seat = seat;
    run_steps(ability, steps.subspan(shared), source, own);
  }
}

/// Whether each did something.
[[gnu::always_inline]] inline bool Resolver::run_steps(const Ability& ability,
                                                       std::span<const Step> steps, Source source,
                                                       Handles& it) {
  for (const Step& step : steps) {
    if (!source.is_site()) source.at = board_[source.card].at;
    LazyPowers powers(set_, board_);
    const Vantage vantage{set_, board_, source, powers.get(ability.reads_power), &it, &luck_};
    Handles touched;
    touched_ = &touched;
    const bool did = vantage.meets(step.when) && apply(step, vantage);
    touched_ = nullptr;
    if (!did) return false;
    if (ability.once && board_[source.card].text == source.text)
      board_[source.card].spent |= ability.mark;
    if (&step == &ability.steps.back() || touched.empty()) continue;
    it.resize(0);
    append(it, touched);
  }
  return true;
}

}  // namespace ludex::velmar
