#pragma once

#include <span>

#include "games/velmar/bots/quick_policy.h"

// What a rival may do in the same turn, given one guess at the hidden cards.
namespace ludex::velmar {

struct Option {
  Plan plan;
  float promise;              ///< The prospect after it, if the other side plays nothing.
  std::pair<int, int> merit;  ///< As a greedy player sees it.
};

/// The seat's most promising plans, the best first.
std::vector<Option> shortlist(const VelmarRules& rules, const VelmarRules::State& state, Seat seat,
                              std::size_t size, Rng& rng, PlanLimit limit);

/// 1 for a win, with a little credit for power, which tells plans apart even when they all win.
float worth_of(const Resolution& result, Seat seat);

/// One simultaneous turn as a matrix game between two shortlists.
class Standoff {
 public:
  /// None if the time runs out first.
  static std::optional<Standoff> make(const VelmarRules& rules, const VelmarRules::State& state,
                                      Seat seat, std::span<const Option> own, std::size_t replies,
                                      Budget& budget, Rng& rng);

  /// Drawn by how likely it is.
  const Plan& reply(Rng& rng) const;
  /// Of one of our plans, over all replies. In the last turn it is exact.
  [[nodiscard]] float value(std::size_t own) const;

 private:
  using Mix = std::vector<float>;

  Standoff(std::span<const Option> own, std::vector<Option> replies, std::vector<float> payoffs);

  [[nodiscard]] Mix own_values(const Mix& replies) const;
  [[nodiscard]] Mix reply_values(const Mix& own) const;

  std::vector<Option> replies_;
  std::vector<float> payoffs_;  // a row for each of our plans
  Mix likelihoods_;
};

}  // namespace ludex::velmar
