#include "tools/stats/ratings.h"

#include <Eigen/IterativeLinearSolvers>
#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/mean.h"
#include "base/rng.h"
#include "tools/stats/components.h"
#include "tools/stats/elimination.h"

namespace ludex {
namespace {

using Vector = Eigen::VectorXd;
using Matrix = Eigen::SparseMatrix<double>;

constexpr double elo_per_logit = 400 / std::numbers::ln10;

/// A pairing inside one group. Strengths are in logits.
struct Link {
  Eigen::Index first;
  Eigen::Index second;
  double wins;
  double draws;
  double losses;

  [[nodiscard]] double games() const { return wins + draws + losses; }
  [[nodiscard]] double expected(const Vector& strength) const {
    return 1 / (1 + std::exp(strength[second] - strength[first]));
  }
  [[nodiscard]] double information(const Vector& strength) const {
    return games() * expected(strength) * (1 - expected(strength)) + 1e-12;
  }
};

/// The Fisher information at some strengths: a graph Laplacian, solved by conjugate gradients.
class Information {
 public:
  Information(const std::vector<Link>& links, const Vector& strength, double tolerance = 1e-6)
      : matrix_(strength.size(), strength.size()) {
    std::vector<Eigen::Triplet<double, Eigen::Index>> cells;
    for (const Link& link : links) {
      const double weight = link.information(strength);
      cells.insert(cells.end(), {{link.first, link.first, weight},
                                 {link.second, link.second, weight},
                                 {link.first, link.second, -weight},
                                 {link.second, link.first, -weight}});
    }
    matrix_.setFromTriplets(cells.begin(), cells.end());
    plain_.setTolerance(tolerance)
        .setMaxIterations(std::lround(-15 * std::log10(tolerance)))
        .compute(matrix_);
    guided_.setTolerance(tolerance);
  }

  /// Only differences of strength mean anything, so both sides are taken about their means.
  [[nodiscard]] Vector solve(Vector load) {
    load.array() -= load.mean();
    // Where all are a few games apart, plain steps are quickest. A chain or a ladder needs a guide.
    Vector solution;
    if (!is_guided_) {
      solution = plain_.solve(load);
      is_guided_ = plain_.info() != Eigen::Success;
      if (is_guided_) guided_.compute(matrix_);
    }
    if (is_guided_) solution = guided_.solve(load);
    return solution.array() - solution.mean();
  }

  [[nodiscard]] Vector diagonal() const { return matrix_.diagonal(); }

 private:
  Matrix matrix_;
  Eigen::ConjugateGradient<Matrix, Eigen::Lower | Eigen::Upper> plain_;
  Eigen::ConjugateGradient<Matrix, Eigen::Lower | Eigen::Upper, RoughElimination> guided_;
  bool is_guided_ = false;
};

/// Newton's method, with steps short enough that no expected score swings from end to end.
Vector fit_strengths(Eigen::Index players, const std::vector<Link>& links) {
  Vector strength = Vector::Zero(players);
  for (int round = 0; round < 100; ++round) {
    Vector surplus = Vector::Zero(players);
    for (const Link& link : links) {
      const double points = link.wins + link.draws / 2 - link.games() * link.expected(strength);
      surplus[link.first] += points;
      surplus[link.second] -= points;
    }
    if (surplus.cwiseAbs().maxCoeff() < 1e-7) break;
    const Vector step = Information(links, strength).solve(surplus);
    double widest = 0;
    for (const Link& link : links)
      widest = std::max(widest, std::abs(step[link.first] - step[link.second]));
    strength += step * std::min(1.0, 2 / widest);
  }
  return strength;
}

/// The diagonal of the information's inverse: by a solve for each player, or in a large group from
/// as many random ones. Those are used only for what a player's opponents add to the uncertainty.
Vector variances(const std::vector<Link>& links, const Vector& strength) {
  constexpr Eigen::Index most_solves = 300;
  const Eigen::Index players = strength.size();
  // Random solves are good to only a few percent in any case.
  Information information(links, strength, players <= most_solves ? 1e-6 : 1e-3);
  Vector variance = Vector::Zero(players);
  if (players <= most_solves) {
    for (Eigen::Index player = 0; player < players; ++player)
      variance[player] = information.solve(Vector::Unit(players, player))[player];
    return variance;
  }
  const Vector own = information.diagonal().cwiseInverse();
  Rng rng(1, "intervals");
  for (Eigen::Index solve = 0; solve < most_solves; ++solve) {
    Vector noise = Vector::Zero(players);
    for (const Link& link : links) {
      const double shock = std::sqrt(link.information(strength)) * (rng.below(2) == 0 ? 1 : -1);
      noise[link.first] += shock;
      noise[link.second] -= shock;
    }
    variance += (information.solve(noise) - noise.cwiseProduct(own)).cwiseAbs2() / most_solves;
  }
  return variance + own * (1 - 2.0 / static_cast<double>(players));
}

/// The variances of each strength less the anchor's, from those about the mean.
Vector variances_against(Eigen::Index anchor, const Vector& variance,
                         const std::vector<Link>& links, const Vector& strength) {
  const Vector covariance =
      Information(links, strength).solve(Vector::Unit(strength.size(), anchor));
  Vector against = (variance - 2 * covariance).array() + covariance[anchor];
  against[anchor] = 0;
  return against.cwiseMax(0);
}

/// Draws make results vary less than the model's coin flips. This is by how much, drawn towards 1
/// by one game for each player, lest a few draws claim certainty.
double dispersion(const std::vector<Link>& links, const Vector& strength) {
  double seen = static_cast<double>(strength.size()) / 4;
  double modelled = seen;
  for (const Link& link : links) {
    const double p = link.expected(strength);
    seen +=
        link.wins * (1 - p) * (1 - p) + link.draws * (0.5 - p) * (0.5 - p) + link.losses * p * p;
    modelled += link.information(strength);
  }
  return std::min(seen / modelled, 1.0);
}

}  // namespace

std::vector<Rating> fit_ratings(std::size_t players, const std::vector<Pairing>& pairings,
                                const std::optional<Anchor>& anchor) {
  Graph met(players);
  Graph scored_against(players);
  for (const Pairing& pairing : pairings) {
    met[pairing.first].push_back(pairing.second);
    met[pairing.second].push_back(pairing.first);
    if (pairing.wins + pairing.draws > 0) scored_against[pairing.first].push_back(pairing.second);
    if (pairing.losses + pairing.draws > 0) scored_against[pairing.second].push_back(pairing.first);
  }
  const std::vector<std::size_t> group_of = strong_components(met);
  // The likelihood has a maximum only among players who all, in some chain, scored against each
  // other.
  const std::vector<std::size_t> circle_of = strong_components(scored_against);

  struct Group {
    std::vector<std::size_t> members;
    std::vector<Link> links;
  };
  std::vector<Group> groups(players == 0 ? 0 : std::ranges::max(group_of) + 1);
  std::vector<Eigen::Index> index_in_group(players);
  for (std::size_t player = 0; player < players; ++player) {
    index_in_group[player] = std::ssize(groups[group_of[player]].members);
    groups[group_of[player]].members.push_back(player);
  }
  for (const auto& [first, second, wins, draws, losses] : pairings) {
    // Between circles, about one imagined draw for each player keeps the ratings finite.
    const auto opponents = static_cast<double>(std::min(met[first].size(), met[second].size()));
    const double imagined = circle_of[first] == circle_of[second] ? 0 : 1 / opponents;
    groups[group_of[first]].links.push_back(
        {index_in_group[first], index_in_group[second], static_cast<double>(wins),
         static_cast<double>(draws) + imagined, static_cast<double>(losses)});
  }

  std::vector<Rating> ratings(players);
  for (const auto& [members, links] : groups) {
    const Vector strength = fit_strengths(std::ssize(members), links);
    Vector elo = strength * elo_per_logit;
    Vector variance = variances(links, strength);
    const bool is_anchored = anchor && group_of[anchor->player] == group_of[members.front()];
    if (is_anchored) {
      const Eigen::Index fixed = index_in_group[anchor->player];
      elo.array() += anchor->elo - elo[fixed];
      variance = variances_against(fixed, variance, links, strength);
    }
    const Vector error = (variance * dispersion(links, strength)).cwiseSqrt() * z_95;
    const auto circle = [&](std::size_t player) { return circle_of[player]; };
    const std::size_t main_circle =
        circle(is_anchored ? anchor->player : std::ranges::min(members, {}, circle));
    const bool has_bulk = is_anchored || std::ranges::count(members, main_circle, circle) > 1;
    for (const std::size_t player : members) {
      const Eigen::Index index = index_in_group[player];
      ratings[player] = {elo[index], error[index] * elo_per_logit, group_of[player],
                         !has_bulk || circle(player) != main_circle};
    }
  }
  return ratings;
}

}  // namespace ludex
