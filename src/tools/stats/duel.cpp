#include "tools/stats/duel.h"

#include <Eigen/Core>
#include <numbers>
#include <utility>

#include "base/mean.h"

namespace ludex {
namespace {

/// A number for each kind of result.
using PerResult = Eigen::Array<double, Eigen::Dynamic, 1, 0, 5, 1>;

constexpr double normalized_elo_scale = 800 / std::numbers::ln10;

PerResult to_array(ResultCounts counts) {
  PerResult array(std::ssize(counts));
  std::ranges::copy(counts, array.begin());
  return array;
}

/// Of a distribution over the results.
struct Moments {
  explicit Moments(const PerResult& shares)
      : scores(PerResult::LinSpaced(shares.size(), 0, 1)),
        mean((shares * scores).sum()),
        deviation(std::sqrt((shares * (scores - mean).square()).sum())) {}

  /// A pair's score varies less than a game's, by this factor.
  [[nodiscard]] double root_of_games() const {
    return scores.size() == 5 ? std::numbers::sqrt2 : 1;
  }

  PerResult scores;
  double mean;
  double deviation;
};

double elo_of(double score) { return 400 * std::log10(score / (1 - score)); }

/// The likeliest distribution, given the observed one, under which `terms` average zero.
PerResult likeliest(const PerResult& observed, const PerResult& terms) {
  double low = -1 / terms.maxCoeff();
  double high = -1 / terms.minCoeff();
  for (int halving = 0; halving < 50; ++halving) {
    const double middle = (low + high) / 2;
    ((observed * terms / (1 + middle * terms)).sum() > 0 ? low : high) = middle;
  }
  return observed / (1 + (low + high) / 2 * terms);
}

PerResult likeliest_at(const PerResult& observed, double elo, Sprt::Model model) {
  if (model == Sprt::Model::logistic)
    return likeliest(observed, Moments(observed).scores - 1 / (1 + std::pow(10, -elo / 400)));
  PerResult fitted =
      PerResult::Constant(observed.size(), 1.0 / static_cast<double>(observed.size()));
  for (int refit = 0; refit < 20; ++refit) {
    const Moments now(fitted);
    const double lead = now.root_of_games() * elo / normalized_elo_scale * now.deviation;
    const PerResult spread = ((now.scores - now.mean) / now.deviation).square();
    const PerResult before =
        std::exchange(fitted, likeliest(observed, now.scores - 0.5 - lead / 2 * (1 + spread)));
    if ((fitted - before).abs().maxCoeff() < 1e-9) break;
  }
  return fitted;
}

}  // namespace

EloEstimate estimate_elo(ResultCounts counts) {
  const PerResult seen = to_array(counts);
  const Moments moments(seen / seen.sum());
  const double error = moments.deviation / std::sqrt(seen.sum());
  const double lead = moments.mean - 0.5;
  // Results that are all alike say nothing of how much they vary.
  if (moments.deviation == 0) return {moments.mean, elo_of(moments.mean), NAN, NAN, NAN};
  return {moments.mean, elo_of(moments.mean),
          (elo_of(moments.mean + z_95 * error) - elo_of(moments.mean - z_95 * error)) / 2,
          normalized_elo_scale * lead / (moments.root_of_games() * moments.deviation),
          std::erfc(-lead / error / std::numbers::sqrt2) / 2};
}

double Sprt::log_likelihood_ratio(ResultCounts counts) const {
  const PerResult seen = to_array(counts).max(0.001);
  const PerResult observed = seen / seen.sum();
  return (seen * (likeliest_at(observed, elo1, model) / likeliest_at(observed, elo0, model)).log())
      .sum();
}

double Sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }
double Sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

std::optional<int> Sprt::accepted(ResultCounts counts) const {
  const double ratio = log_likelihood_ratio(counts);
  if (ratio >= upper_bound()) return 1;
  return ratio <= lower_bound() ? std::optional(0) : std::nullopt;
}

}  // namespace ludex
