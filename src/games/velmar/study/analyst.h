#pragma once

#include "games/velmar/bots/plans.h"
#include "games/velmar/learning/policy.h"

namespace ludex::velmar {

/// The bot that advises in an analysis and plays its trial games: a policy, or a search if that is
/// null. Any thread may use it.
class Analyst {
 public:
  /// The search plays trial games by `bot`. It and the rules must outlive the analyst.
  Analyst(const VelmarRules& rules, const BotSpec& bot, SharedPolicy policy);

  [[nodiscard]] bool has_policy() const { return policy_ != nullptr; }

  [[nodiscard]] Plan advise(const VelmarRules::View& view, Budget budget, Rng rng) const;

  /// The first seat's score in percent. `forced` is the plan for the seat's next turn.
  /// It means nothing once the bot has been stopped.
  [[nodiscard]] double play_on(VelmarRules::State state, Rng rng, Seat seat = first_seat,
                               std::optional<std::span<const Play>> forced = std::nullopt) const;

 private:
  /// Makes the mover's plays, but does not end the turn.
  void play_cards(VelmarRules::State& state, Rng rng) const;

  const VelmarRules& rules_;
  const BotSpec& bot_;
  SharedPolicy policy_;
};

}  // namespace ludex::velmar
