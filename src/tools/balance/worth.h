#pragma once

#include "tools/balance/figure.h"
#include "tools/balance/simulator.h"

namespace ludex::balance {

struct CardReport {
  CardId id;
  Figure effect = Figure::of_scores(-50, 50);
  /// In the effect; it has no samples unless the old set has the card too.
  Figure change = Figure::of_scores(-100, 100);
  Figure played = Figure::of_shares();  ///< Of the copies held.
  Figure turn = Figure::of_amounts();
  velmar::PerLocation<Figure> at{Figure::of_shares(), Figure::of_shares(), Figure::of_shares()};
  Figure fired = Figure::of_shares();   ///< Of the copies that were played or that fired.
  Figure added = Figure::of_amounts();  ///< Power, when it fires.
  std::vector<CardId> beaten_by;
};

/// The card of this name, unless it is a token.
Result<CardId> card_to_measure(const CardSet& set, std::string_view name);

/// The change in score when a card takes the slot of a random card in one of two equal decks.
/// It borrows the simulators.
class Worth {
 public:
  /// Of the seed's streams that the samples are drawn from.
  static constexpr std::string_view purpose = "cards";

  struct Sample {
    double effect = 0;
    double old_effect = 0;
    Use use;
  };

  Worth(const Simulator& simulator, const std::optional<Simulator>& old, CardId card);

  [[nodiscard]] bool compares() const { return old_card_.has_value(); }
  /// A pair of games, and the same pair with the old set if that has the card.
  [[nodiscard]] Sample draw(Rng rng) const;
  void add(const Sample& sample, CardReport& report) const;

 private:
  const Simulator& simulator_;
  const Simulator* old_;
  CardId card_;
  std::optional<CardId> old_card_;
};

}  // namespace ludex::balance
