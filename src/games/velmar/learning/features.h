#pragma once

#include "games/velmar/rules/rules.h"

// What a policy is shown of a game. A policy file depends on every number here.
namespace ludex::velmar {

/// So much of one row of weights.
struct Feature {
  std::uint32_t row;
  float amount;
};

/// Consecutive rows, of which a number picks one.
struct Scale {
  std::uint32_t first;
  int least;
  int most;

  [[nodiscard]] constexpr std::uint32_t end() const { return first + most - least + 1; }
  [[nodiscard]] constexpr Scale then(int from, int to) const { return {end(), from, to}; }
  constexpr Feature operator()(int number) const {
    return {first + std::clamp(number, least, most) - least, 1};
  }
};

inline constexpr int top_grade = 32;

/// Small powers as they are, and large ones on a logarithmic scale.
int grade_of(int power);

/// A card or a site has rows of its own for each place in which it is seen.
enum class Role : std::uint8_t { own, rivals, just_played, site, hand, deck, rivals_unseen, lost };
inline constexpr int role_count = 8;

// The rows for facts come first. Those of the cards and sites follow, role by role.
inline constexpr int position_facts = 290;
inline constexpr int play_facts = 112;

/// The cards of a set and then its sites.
inline int face_count(const CardSet& set) {
  return static_cast<int>(set.cards.size() + set.sites.size());
}

/// The same to the seat to move, with all that is hidden from it drawn anew. An impression of the
/// real state would show what a play is going to draw or to find.
VelmarRules::State guessed(const VelmarRules& rules, const VelmarRules::State& state, Rng& rng);

inline constexpr int most_moves = 1 + 3 * most_in_hand;

/// One legal move.
struct Prospective {
  Play play;
  std::array<Feature, 5> features;
};

/// A position as the seat to move sees it.
struct Impression {
  FixedList<Feature, 255> shared;  ///< They count at every location.
  PerLocation<FixedList<Feature, 48>> at;
  FixedList<Prospective, most_moves> moves;

  /// Both try the seat's plays out on copies, so that a policy sees what its cards do.
  void take(const VelmarRules& rules, const VelmarRules::State& state);
  void take_without_moves(const VelmarRules& rules, const VelmarRules::State& state);
};

}  // namespace ludex::velmar
