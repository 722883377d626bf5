#include "tools/training/self_play.h"

#include "base/in_order.h"

namespace ludex::training {
namespace {

Action draw_action(const Appraisal& found, double temperature, Rng& rng) {
  const double heaviest = std::ranges::max(found.weights | std::views::values);
  std::map<double, Action> by_sum;
  double sum = 0;
  for (const auto& [action, weight] : found.weights)
    by_sum.emplace(sum += std::pow(weight / heaviest, 1 / temperature), action);
  return by_sum.upper_bound(sum * std::ldexp(rng.below(1 << 30), -30))->second;
}

/// For a bot that gives no weights. With none for the other moves, it might play one game for ever.
Appraisal mostly(Action chosen, const std::vector<Action>& legal) {
  constexpr double shared = 0.05;
  Appraisal found;
  for (const Action action : legal)
    found.weights[action] = shared / static_cast<double>(legal.size());
  found.weights[chosen] += 1 - shared;
  return found;
}

/// None if it was stopped.
std::optional<Result<Examples>> play_game(const Game& game, const SelfPlay& job,
                                          std::uint64_t number, const std::stop_token& stop) {
  Appraisals appraisals;
  BotSpec spec = job.bot;
  spec.appraise = [&](Appraisal found) { appraisals.back() = std::move(found); };
  spec.budget.stop = stop;
  PerSeat<Bot> bots;
  for (const Seat seat : seats)
    bots[seat] = game.make_bot(spec, Rng(job.seed, "bot").fork(number).fork(seat)).value();

  Rng dice = Rng(job.seed, "temperature").fork(number);
  State state = game.start(Rng(job.seed, "deal").fork(number));
  while (const std::optional<Seat> seat = state.to_move()) {
    const bool is_warm = job.temperature > 0 && appraisals.size() < job.warm_moves;
    std::optional<Appraisal>& found = appraisals.emplace_back();
    const Action chosen = bots[*seat](state.view(*seat));
    if (stop.stop_requested()) return std::nullopt;
    if (!found) found = mostly(chosen, state.actions());
    state.play(is_warm ? draw_action(*found, job.temperature, dice) : chosen);
  }
  return Examples::of_game(job.game, state, state.outcome(), number, std::move(appraisals));
}

}  // namespace

Status play_itself(const Game& game, const SelfPlay& job, const std::stop_token& stop,
                   const std::function<Status(const Examples&)>& take) {
  Status status;
  run_in_order(
      job.own_games() - job.done, job.threads,
      [&](std::uint64_t index, std::size_t /*worker*/) {
        return play_game(game, job, job.shard.piece(job.done + index), stop);
      },
      [&](const std::optional<Result<Examples>>& played) {
        if (played) status = played->and_then(take);
        return played && status;
      });
  return status;
}

}  // namespace ludex::training
