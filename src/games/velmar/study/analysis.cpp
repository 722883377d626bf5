#include "games/velmar/study/analysis.h"

#include <fmt/core.h>

#include "base/mean.h"
#include "base/parallel.h"
#include "games/velmar/bots/bots.h"

namespace ludex::velmar {
namespace {

using GameState = VelmarRules::State;

/// Only whole batches count, since fewer games give no figure worth having.
constexpr std::size_t games_in_batch = 20;
constexpr double least_gain = 5;
/// A game has a dozen turns to judge, so two standard errors would often blame a sound one.
constexpr double least_standard_errors = 2.5;

constexpr std::int64_t trial_iterations = 50;
constexpr std::int64_t advice_iterations = 5000;
/// The searches for better plans take at most this part of a time limit.
constexpr int parts_of_time = 3;

/// One player's part of a turn, and what the trial games have shown of it.
struct Subject {
  GameState before;
  GameState after;
  std::vector<Play> played;
  Plan advised;
  Mean chance;
  Mean gain;  // of the advised plan
};

std::vector<Subject> subjects_of(const VelmarRules& rules, const Played& played) {
  // The first stands for the deal.
  const GameState start = rules.start(played.setup);
  std::vector<Subject> subjects{{start, start}};
  Subject next{start, start};
  for (const Play move : played.moves) {
    rules.play(next.after, move);
    if (move == end_turn) {
      subjects.push_back(next);
      next = {next.after, next.after};
    } else {
      next.played.push_back(move);
    }
  }
  return subjects;
}

/// The same to an onlooker, with new chance for all that is still to come.
GameState reshuffled(const VelmarRules& rules, GameState state, Rng& rng) {
  for (const Seat seat : seats) state.board.shuffle_deck(seat, rng);
  rules.renew_chance(state, rng);
  return state;
}

/// The first seat's score in percent. `forced` is the plan for the seat's next turn.
/// It means nothing once the bot has been stopped.
double play_on(const VelmarRules& rules, const BotSpec& bot, GameState state, Rng rng,
               Seat seat = first_seat, std::optional<std::span<const Play>> forced = std::nullopt) {
  for (std::uint64_t step = 0; state.mover && !bot.budget.stop.stop_requested(); ++step) {
    const Seat mover = *state.mover;
    // A plan may rest on chance within the turn. If that falls otherwise, the bot takes over.
    const bool is_done =
        mover == seat && forced && lay(rules, state, seat, *std::exchange(forced, std::nullopt));
    Rng own = rng.fork(step);
    if (!is_done)
      lay(rules, state, mover, search_plan(rules, rules.view(state, mover), Budget(bot), own));
    rules.play(state, end_turn);
  }
  return 50.0 * rules.outcome(state).half_points(first_seat);
}

/// One game for the chance, and a pair with the same luck for the two plans.
void try_once(const VelmarRules& rules, const BotSpec& bot, Subject& subject, Rng rng) {
  const GameState onward = reshuffled(rules, subject.after, rng);
  subject.chance.add(play_on(rules, bot, onward, rng.fork(0)));
  const bool is_same = rules.plays_commute()
                           ? std::ranges::is_permutation(subject.played, subject.advised)
                           : std::ranges::equal(subject.played, subject.advised);
  if (is_same) return;
  const Seat seat = *subject.before.mover;
  const GameState guess = rules.sample_cards(rules.view(subject.before, seat), rng);
  const auto score = [&](std::span<const Play> plan) {
    return play_on(rules, bot, guess, rng.fork(1), seat, plan);
  };
  const double gain =
      (score(subject.advised) - score(subject.played)) * (seat == first_seat ? 1 : -1);
  subject.gain.add(gain);
}

std::optional<BetterPlan> better_plan(const Subject& subject) {
  const Mean& gain = subject.gain;
  if (gain.samples() == 0 ||
      gain.value() < std::max(least_gain, least_standard_errors * gain.error() / z_95))
    return std::nullopt;
  return BetterPlan{subject.advised, gain.value(), gain.error()};
}

}  // namespace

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

  BotSpec adviser{.budget{.iterations = advice_iterations, .stop = stop}, .watch = keep_time};
  if (job.time) {
    const std::size_t in_a_row = (subjects.size() + job.threads - 1) / job.threads;
    adviser.budget.time =
        std::chrono::floor<std::chrono::milliseconds>(*job.time) / parts_of_time / in_a_row;
  }
  parallel_for(subjects.size() - 1, job.threads, [&](std::size_t index) {
    if (stop.stop_requested()) return;
    Subject& subject = subjects[index + 1];
    Rng rng = Rng(index, "advice");
    subject.advised =
        search_plan(rules, rules.view(subject.before, *subject.before.mover), Budget(adviser), rng);
  });

  const BotSpec bot{.budget{.iterations = trial_iterations, .stop = stop}, .watch = keep_time};
  while (games < job.games) {
    const std::size_t end = std::min(games + games_in_batch, job.games);
    std::vector<Subject> tried = subjects;
    parallel_for(tried.size(), job.threads, [&](std::size_t index) {
      for (std::size_t trial = games; trial < end && !stop.stop_requested(); ++trial) {
        try_once(rules, bot, tried[index], Rng(index, "trials").fork(trial));
        keep_time({});
      }
    });
    if (stop.stop_requested()) break;
    subjects = std::move(tried);
    games = end;
    job.watch(fmt::format("{} of {} trials", games, job.games));
  }

  const auto chance_in = [&](const Subject& subject) {
    return games > 0 ? std::optional(subject.chance.value()) : std::nullopt;
  };
  Analysis analysis{.first_chance = chance_in(subjects.front()), .games = games};
  for (const Subject& subject : subjects | std::views::drop(1)) {
    analysis.turns.push_back({subject.before.turn(), *subject.before.mover, subject.played,
                              chance_in(subject), better_plan(subject)});
  }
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
