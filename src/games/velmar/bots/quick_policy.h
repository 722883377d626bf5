#pragma once

#include "games/velmar/bots/plans.h"

namespace ludex::velmar {

/// From 0 to just under 1.
inline float fraction(Rng& rng) {
  constexpr int grain = 1 << 20;
  return static_cast<float>(rng.below(grain)) / grain;
}

/// Judges a position by its leads alone, and by how much can still be played against them.
class Prospect {
 public:
  /// For a game in which `turns_left` more turns follow this one.
  Prospect(const CardSet& set, int turns_left);

  /// The chance of ending up ahead at a location.
  [[nodiscard]] float at(int lead, int own_spots, int rival_spots) const;
  /// The chance of winning two of three.
  static float of(const PerLocation<float>& chances) {
    const auto [a, b, c] = chances;
    return a * b + a * c + b * c - 2 * a * b * c;
  }
  [[nodiscard]] float of(const Resolution& result, const Board& board, Seat seat) const;

 private:
  const Settings& rules_;
  float per_spot_;
  float spread_;
  float most_spots_;
};

/// A fast player for the search's trial games. It knows what each card
/// adds by having played it once at each location, in the position that is searched.
class QuickPolicy {
 public:
  /// The rules must outlive it.
  QuickPolicy(const VelmarRules& rules, VelmarRules::State root);

  /// `seen` is the score before any hidden plays.
  Plan plan(const Board& board, const Resolution& seen, Seat seat, Rng& rng);

  /// Plays on to the end. Under the simultaneous order, a turn must just have begun.
  void play_out(VelmarRules::State& state, Rng& rng);

 private:
  /// What a card adds to its player's lead at each location, beyond its own power where it stands.
  struct Gains {
    PerLocation<PerLocation<int>> from;
    int best;

    [[nodiscard]] PerLocation<int> after(PerLocation<int> leads, const Instance& card,
                                         Location location) const {
      leads[location] += card.power;
      for (const Location at : locations) leads[at] += from[location][at];
      return leads;
    }
  };

  using Cards = FixedList<Handle, most_in_hand>;

  const Gains& gains_of(CardId card, Seat seat);
  [[nodiscard]] Gains try_out(const VelmarRules::State& state, const PerLocation<int>& leads,
                              CardId card, Seat seat) const;
  /// Nothing can answer it, so each card is tried out anew and every plan is weighed.
  [[nodiscard]] Plan last_word(const VelmarRules::State& state, Seat seat) const;
  /// The best first.
  Cards choose_cards(const Board& board, Seat seat, int room);

  const VelmarRules& rules_;
  VelmarRules::State root_;
  Resolution root_outlook_;
  std::vector<Prospect> prospects_;  // by turns left
  std::vector<PerSeat<std::optional<Gains>>> gains_;
};

}  // namespace ludex::velmar
