#pragma once

#include "games/velmar/rules/rules.h"

namespace ludex::velmar {

// How far a lesson may edit a card.
inline constexpr int cost_slack = 3;
inline constexpr int power_slack = 6;

inline bool is_within_slack(const Card& one, const Card& other) {
  return std::abs(one.cost - other.cost) <= cost_slack &&
         std::abs(one.power - other.power) <= power_slack;
}

/// A variant of some rules to train on. The lab and the designer try other orders of play, other
/// decks and edited cards, and a policy must have met those too.
class Lesson {
 public:
  Lesson(const VelmarRules& rules, Rng& rng);

  [[nodiscard]] const VelmarRules& rules() const { return rules_; }
  VelmarRules::Setup deal(Rng& rng) const;

 private:
  Deck random_deck(Rng& rng) const;

  const VelmarRules& original_;
  VelmarRules rules_;
  std::vector<CardId> cards_ = rules_.set().deck_cards();
};

}  // namespace ludex::velmar
