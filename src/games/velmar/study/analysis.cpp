#include "games/velmar/study/analysis.h"

#include <fmt/core.h>

#include "base/parallel.h"
#include "games/velmar/bots/policies.h"
#include "games/velmar/study/analyst.h"

namespace ludex::velmar {
namespace {

using GameState = VelmarRules::State;

/// For each figure, unless the job says how many.
constexpr std::size_t policy_games = 1000;
constexpr std::size_t search_games = 200;
/// Only whole batches count, since fewer games give no figure worth having.
constexpr std::size_t games_in_batch = 20;
constexpr double least_gain = 5;
/// A game has a dozen turns to judge, so two standard errors would often blame a sound one.
constexpr double least_standard_errors = 2.5;

constexpr std::int64_t trial_iterations = 50;  // where no policy fits
constexpr std::int64_t advice_iterations = 5000;
/// The searches for better plans take at most this part of a time limit.
constexpr int parts_of_time = 3;

/// One player's part of a turn, and what the trial games have shown of it.
struct Subject {
  GameState before;  // and before any plays that were hidden from the player
  GameState after;
  Seat seat = first_seat;
  bool is_hidden = false;
  VelmarRules::View view;
  std::vector<Play> played;
  Plan advised;
  Mean chance;
  Mean advised_chance;
  Mean gain;  // of the advised plan
};

std::vector<Subject> subjects_of(const VelmarRules& rules, const Played& played) {
  // The first stands for the deal.
  GameState state = rules.start(played.setup);
  std::vector<Subject> subjects{{state, state}};
  std::vector<Play> plays;
  for (const Play move : played.moves) {
    rules.play(state, move);
    if (move != end_turn) {
      plays.push_back(move);
      continue;
    }
    const Subject& last = subjects.back();
    const Seat seat = *last.after.mover;
    subjects.push_back(
        {.before = last.is_hidden ? last.before : last.after,
         .after = state,
         .seat = seat,
         .is_hidden = rules.is_simultaneous() && seat == rules.lead(last.after.turn()),
         .view = rules.view(last.after, seat),
         .played = std::exchange(plays, {})});
  }
  return subjects;
}

/// The same to an onlooker, with new chance for all that is still to come.
GameState reshuffled(const VelmarRules& rules, GameState state, Rng& rng) {
  for (const Seat seat : seats) state.board.shuffle_deck(seat, rng);
  rules.renew_chance(state, rng);
  return state;
}

/// One game for the chance, and a pair with the same luck for the two plans.
void try_once(const VelmarRules& rules, const Analyst& analyst, Subject& subject, Rng rng) {
  const GameState onward = reshuffled(rules, subject.after, rng);
  subject.chance.add(analyst.play_on(onward, rng.fork(0)));
  const bool is_same = rules.plays_commute()
                           ? std::ranges::is_permutation(subject.played, subject.advised)
                           : std::ranges::equal(subject.played, subject.advised);
  if (is_same) return;
  const Seat seat = subject.seat;
  const GameState guess = rules.sample_cards(subject.view, rng);
  const auto score = [&](std::span<const Play> plan) {
    return chance_of(seat, analyst.play_on(guess, rng.fork(1), seat, plan));
  };
  subject.gain.add(score(subject.advised) - score(subject.played));
  // Only a plan that may yet be named needs a chance of its own.
  if (subject.gain.value() < least_gain / 2) return;
  const GameState instead = reshuffled(rules, subject.before, rng);
  subject.advised_chance.add(analyst.play_on(instead, rng.fork(2), seat, subject.advised));
}

std::optional<BetterPlan> better_plan(const Subject& subject) {
  const Mean& gain = subject.gain;
  if (gain.samples() == 0 ||
      gain.value() < std::max(least_gain, least_standard_errors * gain.error() / z_95))
    return std::nullopt;
  return BetterPlan{subject.advised, gain.value(), gain.error(), subject.advised_chance.value()};
}

}  // namespace

std::optional<std::size_t> find_turning_point(const Analysis& analysis,
                                              std::optional<Seat> winner) {
  const double noise = analysis.error();
  const auto standing = [&](double chance) {
    return (chance > 50 + noise ? 1 : 0) - (chance < 50 - noise ? 1 : 0);
  };
  PerSeat<std::optional<double>> best_since;
  for (std::size_t at = analysis.turns.size(); at-- > 0;) {
    const JudgedTurn& turn = analysis.turns[at];
    // A hidden play gives the rival no chance that it could know of.
    if (turn.chance && !turn.is_hidden) {
      for (const Seat seat : seats)
        best_since[seat] = std::max(best_since[seat].value_or(0), chance_of(seat, *turn.chance));
    }
    const std::optional<double> left = best_since[turn.seat];
    if (!turn.better || !left || turn.seat == winner) continue;
    const double kept = chance_of(turn.seat, turn.better->chance);
    if (standing(kept) > standing(*left) && kept - *left > noise) return at;
  }
  return std::nullopt;
}

Result<Analysis> analyse(const VelmarRuling& game, const AnalysisJob& job) {
  if (!game.record().played) return fail("this is a bare table, with no moves to analyse");
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  std::stop_source ended;
  const std::stop_token stop = ended.get_token();
  const std::stop_callback relay(job.stop, [&] { ended.request_stop(); });
  std::size_t games = 0;
  const auto keep_time = [&](const Thought& /*so_far*/) {
    if (job.time &&
        Clock::now() - start >= *job.time + (games == 0 ? job.overtime : Clock::duration()))
      ended.request_stop();
  };
  const VelmarRules rules(game.set());
  std::vector<Subject> subjects = subjects_of(rules, *game.record().played);

  const BotSpec bot{.budget{.iterations = trial_iterations, .stop = stop}, .watch = keep_time};
  const Result<SharedPolicy> policy = Policies().of(rules.set(), job.policy);
  if (!policy) return Failure(policy.error());
  const Analyst analyst(rules, bot, *policy);

  BotSpec adviser{.budget{.iterations = advice_iterations, .stop = stop}, .watch = keep_time};
  if (job.time) {
    const std::size_t in_a_row = (subjects.size() + job.threads - 1) / job.threads;
    adviser.budget.time =
        std::chrono::floor<std::chrono::milliseconds>(*job.time) / parts_of_time / in_a_row;
  }
  parallel_for(subjects.size() - 1, job.threads, [&](std::size_t index) {
    if (stop.stop_requested()) return;
    Subject& subject = subjects[index + 1];
    subject.advised = analyst.advise(subject.view, Budget(adviser), Rng(index, "advice"));
  });

  const std::size_t wanted = job.games.value_or(analyst.has_policy() ? policy_games : search_games);
  while (games < wanted) {
    const std::size_t end = std::min(games + games_in_batch, wanted);
    std::vector<Subject> tried = subjects;
    parallel_for(tried.size(), job.threads, [&](std::size_t index) {
      for (std::size_t trial = games; trial < end && !stop.stop_requested(); ++trial) {
        try_once(rules, analyst, tried[index], Rng(index, "trials").fork(trial));
        keep_time({});
      }
    });
    if (stop.stop_requested()) break;
    subjects = std::move(tried);
    games = end;
    job.watch(fmt::format("{} of {} trials", games, wanted));
  }

  const auto chance_in = [&](const Subject& subject) {
    return games > 0 ? std::optional(subject.chance.value()) : std::nullopt;
  };
  Analysis analysis{
      .first_chance = chance_in(subjects.front()), .games = games, .is_cut_short = games < wanted};
  for (const Subject& subject : subjects | std::views::drop(1)) {
    analysis.turns.push_back({subject.before.turn(), subject.seat, subject.played,
                              chance_in(subject), better_plan(subject), subject.is_hidden});
  }
  analysis.turning_point = find_turning_point(analysis, game.outcome().winner);
  return analysis;
}

Result<std::string> write_analysis(const Ruling& ruling, const AnalysisJob& job, Json& json) {
  const VelmarRuling& game = *ruling_as<VelmarRuling>(ruling);
  return analyse(game, job).map([&](const Analysis& found) {
    write_json(game.set(), found, json);
    return to_text(game.set(), found);
  });
}

}  // namespace ludex::velmar
