#include "games/velmar/bots/replies.h"

#include <cmath>
#include <numeric>

namespace ludex::velmar {
namespace {

using Mix = std::vector<float>;

/// A rival is taken to be greedy, or to answer our greed, or to think up to four steps further.
/// These shares and the small numbers below were tuned in matches.
constexpr std::array rival_shares{0.2F, 0.7F, 0.025F, 0.025F, 0.025F, 0.025F};
/// How far short of its best a rival's reply may fall, in chance of winning.
constexpr float rival_slack = 0.015F;
constexpr float promise_of_power = 0.05F;
/// What a plan loses for each better one with the same cards.
constexpr float price_of_sameness = 0.01F;
constexpr float worth_of_power = 0.005F;

Mix normalised(Mix weights) {
  const float sum = std::accumulate(weights.begin(), weights.end(), 0.0F);
  for (float& weight : weights) weight /= sum;
  return weights;
}

/// Favours the best of the values, and those near it.
Mix favouring(Mix values) {
  const float best = std::ranges::max(values);
  for (float& value : values) value = std::exp((value - best) / rival_slack);
  return normalised(std::move(values));
}

Mix greedy_mix(std::span<const Option> options) {
  Mix values;
  const std::pair best = std::ranges::max(options, {}, &Option::merit).merit;
  for (const Option& option : options) values.push_back(option.merit == best ? 1 : 0);
  return normalised(std::move(values));
}

/// Before the last turn it matters more which cards are spent than where they go.
void favour_variety(std::span<Option> options) {
  std::vector<std::uint64_t> choices;
  for (Option& option : options) {
    std::uint64_t choice = 0;
    for (const Play play : option.plan) choice += Rng().fork(play.card).next();
    option.promise -= price_of_sameness * static_cast<float>(std::ranges::count(choices, choice));
    choices.push_back(choice);
  }
  std::ranges::stable_sort(options, std::greater(), &Option::promise);
}

void add_to(Mix& sum, const Mix& part, float share) {
  for (std::size_t index = 0; index < sum.size(); ++index) sum[index] += share * part[index];
}

}  // namespace

std::vector<Option> shortlist(const VelmarRules& rules, const VelmarRules::State& state, Seat seat,
                              std::size_t size, Rng& rng, PlanLimit limit) {
  const int turns_left = rules.set().rules.turns - state.turn();
  const Prospect prospect(rules.set(), std::max(turns_left, 1));
  std::vector<Option> options;
  const auto consider = [&](const Plan& plan) {
    VelmarRules::State after = state;
    lay(rules, after, seat, plan);
    const Resolution result = outlook(rules, after);
    const std::pair greed = merit(result, seat);
    options.push_back({plan,
                       prospect.of(result, after.board, seat) +
                           promise_of_power * static_cast<float>(greed.second),
                       greed});
  };
  const auto consider_both_ways = [&](Plan plan) {
    consider(plan);
    if (plan.size() < 2 || rules.plays_commute()) return;
    std::ranges::reverse(plan);
    consider(plan);
    // Only the better of the two orders stays.
    if (options.back().promise > options.end()[-2].promise) options.end()[-2] = options.back();
    options.pop_back();
  };
  for_each_plan(rules, state.board, seat, consider_both_ways, limit);
  rng.shuffle(options);
  std::ranges::stable_sort(options, std::greater(), &Option::promise);
  if (turns_left > 0) favour_variety(std::span(options).first(std::min(options.size(), 8 * size)));
  options.resize(std::min(options.size(), size));
  return options;
}

float worth_of(const Resolution& result, Seat seat) {
  const auto [won, margin] = merit(result, seat);
  return 0.5F + 0.5F * static_cast<float>(std::clamp(won != 0 ? won : margin, -1, 1)) +
         worth_of_power * static_cast<float>(std::clamp(margin, -20, 20));
}

std::optional<Standoff> Standoff::make(const VelmarRules& rules, const VelmarRules::State& state,
                                       Seat seat, std::span<const Option> own, std::size_t replies,
                                       Budget& budget, Rng& rng) {
  std::vector<Option> theirs =
      shortlist(rules, state, opponent(seat), replies, rng, {&budget, 1, most_replies});
  const int turns_left = rules.set().rules.turns - state.turn();
  const Prospect prospect(rules.set(), turns_left);
  std::vector<float> payoffs;
  for (const Option& option : own) {
    VelmarRules::State half = state;
    lay(rules, half, seat, option.plan);
    for (const Option& reply : theirs) {
      if (!budget.has_time()) return std::nullopt;
      VelmarRules::State after = half;
      lay(rules, after, opponent(seat), reply.plan);
      const Resolution result = outlook(rules, after);
      payoffs.push_back(turns_left == 0 ? worth_of(result, seat)
                                        : prospect.of(result, after.board, seat));
    }
  }
  return Standoff(own, std::move(theirs), std::move(payoffs));
}

Standoff::Standoff(std::span<const Option> own, std::vector<Option> replies,
                   std::vector<float> payoffs)
    : replies_(std::move(replies)), payoffs_(std::move(payoffs)) {
  // Each side in turn answers all that the other has thought of so far, starting from greed.
  Mix ours = greedy_mix(own);
  Mix theirs = greedy_mix(replies_);
  likelihoods_.resize(replies_.size());
  add_to(likelihoods_, theirs, rival_shares[0]);
  for (const float share : std::span(rival_shares).subspan(1)) {
    const Mix answer = favouring(reply_values(normalised(ours)));
    add_to(ours, favouring(own_values(normalised(theirs))), 1);
    add_to(theirs, answer, 1);
    add_to(likelihoods_, answer, share);
  }
}

Standoff::Mix Standoff::own_values(const Mix& replies) const {
  Mix values;
  for (auto row = payoffs_.begin(); row != payoffs_.end(); row += std::ssize(replies))
    values.push_back(std::inner_product(replies.begin(), replies.end(), row, 0.0F));
  return values;
}

Standoff::Mix Standoff::reply_values(const Mix& own) const {
  Mix values(replies_.size());
  for (std::size_t row = 0; row < own.size(); ++row) {
    for (std::size_t column = 0; column < values.size(); ++column)
      values[column] -= own[row] * payoffs_[row * values.size() + column];
  }
  return values;
}

const Plan& Standoff::reply(Rng& rng) const {
  float left = fraction(rng);
  std::size_t index = 0;
  while (index + 1 < replies_.size() && (left -= likelihoods_[index]) >= 0) ++index;
  return replies_[index].plan;
}

float Standoff::value(std::size_t own) const {
  return std::inner_product(likelihoods_.begin(), likelihoods_.end(),
                            &payoffs_[own * replies_.size()], 0.0F);
}

}  // namespace ludex::velmar
