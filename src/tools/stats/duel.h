#pragma once

#include <cstdint>
#include <optional>
#include <span>

// How much stronger one player is than another. docs/arena.md gives the method.
namespace ludex {

/// How often each result came, from worst to best: three for games, or five for pairs of games.
using ResultCounts = std::span<const std::int64_t>;

/// A perfect score, or results that are all alike, make some of these infinite or no number.
struct EloEstimate {
  double score;  ///< From 0 to 1.
  double elo;
  double error;  ///< Half the width of its 95% interval.
  double normalized_elo;
  double superiority;  ///< The likelihood that the player is the stronger one.
};

EloEstimate estimate_elo(ResultCounts counts);

/// The generalised sequential probability ratio test of `elo0` against `elo1`.
struct Sprt {
  enum class Model { normalized, logistic };

  double elo0 = 0;
  double elo1 = 0;
  double alpha = 0.05;
  double beta = 0.05;
  Model model = Model::normalized;

  [[nodiscard]] double log_likelihood_ratio(ResultCounts counts) const;
  [[nodiscard]] double lower_bound() const;
  [[nodiscard]] double upper_bound() const;
  /// 0 or 1 once the evidence suffices for that hypothesis.
  [[nodiscard]] std::optional<int> accepted(ResultCounts counts) const;
};

}  // namespace ludex
