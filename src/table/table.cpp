#include "table/table.h"

#include "game/notation.h"

namespace ludex {
namespace {

Table::Applied object(std::string message) { return tl::unexpected(Objection{std::move(message)}); }

bool is_all_shown(const State& state) { return state.shown().size() == state.history().size(); }

/// The rules say only that a move may show a secret. The last one has not, if it comes out the same
/// however the secrets lie. The first action ends a turn, which stands in any case.
bool was_foreseeable(const State& state, Seat seat) {
  constexpr int guesses = 100;
  const Action move = state.history().back();
  const State before = state.at(state.history().size() - 1);
  if (move == before.actions().front() || state.to_move() != seat) return false;
  const std::string seen = state.game().position(state.view(seat));
  for (int guess = 0; guess < guesses; ++guess) {
    State other = before.resampled(seat, Rng(guess, "take-back"));
    if (std::ranges::count(other.actions(), move) == 0) return false;
    other.play(move);
    if (state.game().position(other.view(seat)) != seen) return false;
  }
  return true;
}

}  // namespace

Table::Table(State start, Terms terms) : state_(std::move(start)), terms_(std::move(terms)) {
  pass_screen();
}

Result<Table> Table::load(State start, Terms terms, Progress saved) {
  Table table(std::move(start), std::move(terms));
  for (const std::string& move : std::exchange(saved.moves, {})) {
    if (const Status played = table.play(move); !played) return Failure(played.error());
  }
  for (const int seat :
       {saved.resigned, saved.out_of_time, saved.forfeited, saved.asks_undo, saved.asked_undo}) {
    if (seat < no_seat || seat > second_seat) return fail("there is no such seat");
  }
  if (saved.has_ended_early && saved.early_moves.empty()) return fail("an early move is missing");
  constexpr std::int64_t longest = std::chrono::floor<Milliseconds>(Duration::max()).count() / 2;
  for (const std::int64_t time : {saved.since, saved.left[first_seat], saved.left[second_seat]}) {
    if (time < -longest || time > longest) return fail("a time is out of range");
  }
  for (const Seat seat : seats) table.terms_.clock.set_left(seat, Milliseconds(saved.left[seat]));
  table.since_ = Milliseconds(saved.since);
  table.progress_ = std::move(saved);
  return table;
}

Progress Table::save() const {
  Progress saved = progress_;
  for (const Action move : state_.history().subspan(imposed_))
    saved.moves.push_back(state_.game().name(move));
  for (const Seat seat : seats) {
    saved.left[seat] =
        std::chrono::floor<Milliseconds>(clock().limit(seat) - clock().control(seat).margin)
            .count();
  }
  saved.since = std::chrono::floor<Milliseconds>(since_).count();
  return saved;
}

Table::Applied Table::apply(const Event& event, Instant now) {
  if (std::holds_alternative<deed::Resume>(event.deed)) since_ = now;
  run_clocks(now);
  if (std::holds_alternative<deed::Wait>(event.deed) ||
      std::holds_alternative<deed::Resume>(event.deed))
    return {};
  const PerSeat<bool> awaited = progress_.is_awaited;
  if (is_full()) progress_.is_awaited[event.seat] = false;
  Applied applied = std::visit(
      [&](const auto& deed) {
        if constexpr (requires { take(event.seat, deed); }) return take(event.seat, deed);
        return Applied();
      },
      event.deed);
  if (!applied) progress_.is_awaited = awaited;
  if (!has_started()) progress_.untimed = made_.size();
  // If both flags were down, this one's move has left the other to lose.
  run_clocks(now);
  pass_screen();
  return applied;
}

void Table::pass_screen() {
  if (terms_.shares_screen && !is_over() && !may_move(holder())) ++progress_.handovers;
}

std::optional<Table::Instant> Table::next_flag() const {
  std::optional<Duration> least;
  int fallen = 0;
  for (const Seat seat : seats) {
    // A bot that is late forfeits, which is for whoever waits for it to say.
    if (is_bot(seat) || !clock().control(seat).is_set() || !is_clock_running(seat)) continue;
    const Duration left = std::max(clock().limit(seat), Duration());
    least = std::min(least.value_or(left), left);
    fallen += left == Duration() ? 1 : 0;
  }
  // With both flags down, neither has lost until the other has moved.
  return least && fallen < 2 ? std::optional(since_ + *least) : std::nullopt;
}

void Table::run_clocks(Instant now) {
  const Instant until = std::min(now, next_flag().value_or(now));
  for (const Seat seat : seats) {
    if (until > since_ && is_clock_running(seat)) terms_.clock.run(seat, until - since_);
  }
  since_ = now;
  if (next_flag() != now) return;
  const bool is_first = may_move(first_seat) && clock().limit(first_seat) <= Duration();
  const Seat loser = is_first ? first_seat : second_seat;
  progress_.out_of_time = loser;
  count_step(loser, true);
}

void Table::count_step(Seat seat, bool is_seen) {
  ++progress_.steps[seat];
  if (!is_seen) return;
  ++progress_.steps[opponent(seat)];
  progress_.asks_undo = progress_.asked_undo = no_seat;
}

bool Table::is_full() const {
  return std::ranges::count(terms_.sitters, Sitter::Kind::nobody, &Sitter::kind) == 0;
}

bool Table::is_early(Seat seat) const {
  return is_simultaneous() && seat == second_seat && state_.to_move() == first_seat;
}

bool Table::may_move(Seat seat) const {
  // Whoever is still to come may bring a deck or a language.
  if (early_end() || (secrecy_ != Secrecy::none && !is_full())) return false;
  return is_early(seat) ? !progress_.has_ended_early : state_.to_move() == seat;
}

// The rules have the first seat move first. The second sees nothing of that, so until it has
// happened any moves can stand for it.
State Table::seen_by(Seat seat) const {
  if (!is_early(seat)) return state_;
  State state = state_.at(state_.shown().size());
  while (state.to_move() != seat) state.play(state.actions().front());
  const std::span early = progress_.early_moves;
  for (const std::string& move : early.first(early.size() - (progress_.has_ended_early ? 1 : 0)))
    std::ignore = play_move(state, move);
  return state;
}

std::vector<std::string> Table::moves(Seat seat) const {
  return may_move(seat) ? legal_moves(seen_by(seat)) : std::vector<std::string>();
}

Status Table::play(std::string_view move) {
  const std::optional<Seat> seat = state_.to_move();
  if (!seat) return fail("the game is over");
  const bool is_choice = !state_.must_pass();
  return state_.game().parse(state_, move).map([&](Action action) {
    state_.play(action);
    made_.push_back({*seat, is_choice, state_.to_move() != seat});
  });
}

Table::Applied Table::take(Seat seat, const deed::Move& move) {
  if (is_over()) return object("the game is over");
  if (!may_move(seat)) {
    if (!is_full()) return object("nobody has taken the other seat yet");
    return object(is_bot(opponent(seat)) ? "it is the bot's turn"
                                         : "it is the other player's turn");
  }
  const auto illegal = [](const Diagnostic& error) {
    return tl::unexpected(Objection{error.message, true});
  };
  const std::size_t shown = state_.shown().size();
  Made made{seat, true, false};
  if (is_early(seat)) {
    State seen = seen_by(seat);
    const Result<std::string> name = play_move(seen, move.text);
    if (!name) return illegal(name.error());
    progress_.early_moves.push_back(*name);
    made.ends_turn = progress_.has_ended_early = is_all_shown(seen);
  } else {
    if (const Status played = play(move.text); !played) return illegal(played.error());
    made = made_.back();
  }
  if (state_.to_move() == second_seat) {
    for (const std::string& early : std::exchange(progress_.early_moves, {}))
      std::ignore = play(early);
    progress_.has_ended_early = false;
  }
  terms_.clock.press(seat, has_started() && gains(made));
  count_step(seat, state_.shown().size() > shown);
  return {};
}

std::size_t Table::last_choice_of(Seat seat) const {
  const bool is_anyones = terms_.shares_screen && secrecy_ == Secrecy::none;
  for (std::size_t index = made_.size(); index-- > 0;) {
    if ((is_anyones || made_[index].seat == seat) && made_[index].is_choice) return index;
  }
  return made_.size();
}

Table::Applied Table::may_take_back(Seat seat) const {
  const bool has_none =
      is_early(seat) ? progress_.early_moves.empty() : last_choice_of(seat) == made_.size();
  if (has_none || early_end() || (is_between_people() && is_over()) ||
      progress_.asks_undo != no_seat)
    return object("there is nothing to take back");
  const std::size_t choice = last_choice_of(seat);
  if (is_early(seat) ? progress_.has_ended_early
                     : imposed_ + choice < state_.settled() &&
                           (choice + 1 < made_.size() || !was_foreseeable(state_, seat)))
    return object("that move stands, as it has shown something that was hidden");
  return {};
}

Table::Applied Table::take_back(Seat seat) {
  const std::size_t kept = last_choice_of(seat);
  // The moves lose their increments, and the time that they took stays spent.
  GameClock after = clock();
  for (std::size_t index = std::max(kept, progress_.untimed); index < made_.size(); ++index) {
    const Seat mover = made_[index].seat;
    after.take_back(mover, gains(made_[index]));
    if (after.limit(mover) <= Duration() && after.limit(mover) < clock().limit(mover))
      return object("without that move's increment, " + terms_.sitters[mover].name +
                    " would have no time left");
  }
  terms_.clock = after;
  state_ = state_.at(imposed_ + kept);
  made_.resize(kept);
  progress_.untimed = std::min(progress_.untimed, kept);
  count_step(seat, !is_simultaneous());
  return {};
}

Table::Applied Table::take(Seat seat, deed::TakeBack /*request*/) {
  if (Applied allowed = may_take_back(seat); !allowed) return allowed;
  if (is_early(seat)) {
    progress_.early_moves.pop_back();
    count_step(seat, false);
    return {};
  }
  if (!terms_.is_remote || is_simultaneous() || !is_full()) return take_back(seat);
  progress_.asks_undo = seat;
  progress_.asked_undo = no_seat;
  count_step(seat, false);  // A request that is sent twice must not outlive a refusal.
  return {};
}

Table::Applied Table::take(Seat seat, deed::Answer answer) {
  const Seat asker = opponent(seat);
  if (progress_.asks_undo != asker || is_over())
    return object("the other player has asked for no take-back");
  if (Applied taken = answer.grants ? take_back(asker) : Applied(); !taken) return taken;
  progress_.asks_undo = no_seat;
  progress_.asked_undo = asker;
  progress_.was_undo_granted = answer.grants;
  return {};
}

Table::Applied Table::take(Seat seat, deed::Resign /*resignation*/) {
  if (is_over()) return object("the game is over");
  if (!is_full()) return object("nobody has taken the other seat yet");
  progress_.resigned = seat;
  count_step(seat, true);
  return {};
}

Table::Applied Table::take(Seat seat, const deed::Forfeit& forfeit) {
  if (is_over()) return object("the game is over");
  progress_.forfeited = seat;
  progress_.fault = forfeit.reason;
  progress_.errors = forfeit.errors;
  count_step(seat, true);
  return {};
}

Table::Applied Table::take(Seat seat, deed::Rematch wish) {
  if (!is_over()) return object("the game is not over");
  if (progress_.asks_rematch == PerSeat<bool>{true, true})
    return wish.is_wanted ? Applied() : object("the rematch has already begun");
  if (wish.is_wanted && progress_.is_deserted) return object("the other player has left this game");
  progress_.asks_rematch[seat] = wish.is_wanted;
  if (is_bot(opponent(seat)) || terms_.shares_screen)
    progress_.asks_rematch[opponent(seat)] = wish.is_wanted;
  return {};
}

Table::Applied Table::take(Seat seat, deed::Leave /*leave*/) {
  std::ignore = take(seat, deed::Resign{});
  if (progress_.asks_rematch != PerSeat<bool>{true, true}) progress_.asks_rematch = {};
  progress_.is_deserted = true;
  return {};
}

std::optional<Stated> Table::early_end() const {
  for (const auto& [loser, ending] : {std::pair(progress_.resigned, Ending::resigned),
                                      {progress_.out_of_time, Ending::timeout},
                                      {progress_.forfeited, Ending::forfeit}}) {
    if (loser != no_seat) return Stated{opponent(seats[loser]), ending};
  }
  return std::nullopt;
}

Header Table::header() const {
  Header header = terms_.header;
  header.stated = early_end();
  if (!progress_.fault.empty()) header.tags.push_back({std::string(reason_tag), progress_.fault});
  if (!progress_.errors.empty()) header.tags.push_back({std::string(errors_tag), progress_.errors});
  return header;
}

Result<Record> Table::record_of(const State& state, Header header) const {
  const auto& [first, second] = terms_.sitters;
  return state.game().record(state, {first.name, second.name}, std::move(header));
}

}  // namespace ludex
