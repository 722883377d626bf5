#pragma once

#include <cmath>
#include <functional>
#include <optional>

#include "base/in_order.h"
#include "base/rng.h"

namespace ludex::balance {

/// Takes the samples of one figure after another, on all threads. A sample is a pair of games.
class Sampler {
 public:
  /// With no number of games, each figure takes as many as it needs for a half-width of `precision`
  /// points. `on_progress` is told the share of the present figure that is done, and the games so
  /// far in all.
  Sampler(std::uint64_t seed, std::optional<std::uint64_t> games, double precision,
          std::size_t threads, std::function<void(double share, std::uint64_t games)> on_progress)
      : seed_(seed),
        pairs_(games ? std::optional(*games / 2) : std::nullopt),
        precision_(precision),
        threads_(threads),
        on_progress_(std::move(on_progress)) {}

  [[nodiscard]] std::uint64_t seed() const { return seed_; }
  [[nodiscard]] std::optional<std::uint64_t> pairs() const { return pairs_; }
  [[nodiscard]] std::uint64_t games() const { return games_; }

  /// Passes `draw(stream)` to `take`, for the streams of this purpose in order. `take` gives the
  /// figure's error so far. `games_each` is what one draw plays.
  template <class Draw, class Take>
  void measure(std::string_view purpose, int games_each, const Draw& draw, const Take& take) {
    sample(Rng(seed_, purpose), pairs_, games_each, draw, take);
  }

  /// The same, for exactly `count` draws if that is given, after the `skipped` first.
  template <class Draw, class Take>
  void sample(Rng root, std::optional<std::uint64_t> count, int games_each, const Draw& draw,
              const Take& take, std::uint64_t skipped = 0) {
    // Fewer could look precise by luck, when most pairs are level.
    constexpr std::uint64_t least = 2000;
    const std::uint64_t total = count.value_or(1'000'000);
    const std::uint64_t batch_size = std::clamp<std::uint64_t>(total / 100, 1, 100);
    std::uint64_t done = 0;
    const auto produce = [&](std::uint64_t batch, std::size_t /*worker*/) {
      std::vector<decltype(draw(root))> draws;
      for (std::uint64_t at = batch * batch_size; at < std::min(total, (batch + 1) * batch_size);
           ++at)
        draws.push_back(draw(root.fork(skipped + at)));
      return draws;
    };
    run_in_order((total + batch_size - 1) / batch_size, threads_, produce, [&](const auto& draws) {
      double error = 0;
      for (const auto& one : draws) error = take(one);
      done += draws.size();
      games_ += draws.size() * games_each;
      // Errors shrink with the root of the samples.
      const double share =
          count ? static_cast<double>(done) / static_cast<double>(total)
                : std::min(static_cast<double>(done) / least, std::pow(precision_ / error, 2));
      on_progress_(std::min(share, 1.0), games_);
      return share < 1;
    });
  }

 private:
  std::uint64_t seed_;
  std::optional<std::uint64_t> pairs_;
  double precision_;
  std::size_t threads_;
  std::function<void(double, std::uint64_t)> on_progress_;
  std::uint64_t games_ = 0;
};

}  // namespace ludex::balance
