#pragma once

#include <Eigen/Core>

#include "games/velmar/learning/features.h"
#include "games/velmar/learning/knowledge.h"

// words of a card -> its meaning -> a row for each role
// rows of the facts and cards at a location, and of those off the table -> its place
// the three places -> the trunk -> the value
// the trunk, a place, and the rows of a play there -> the preference for that play
//
// Each arrow is a weighted sum with what is negative cut off. That leaves most units at zero, so a
// layer's output is a list of features, and the next layer is again a sum of rows.
namespace ludex::velmar {

inline constexpr int meaning_width = 32;
inline constexpr int place_width = 64;
inline constexpr int trunk_width = 128;
inline constexpr int play_width = 32;

/// A row of weights is stored as one of Eigen's columns.
template <int Width>
using Rows = Eigen::Matrix<float, Width, Eigen::Dynamic>;
template <int Width>
using Units = Eigen::Matrix<float, Width, 1>;

/// Where some rows lie among all the weights.
template <int Width>
struct Part {
  int start;
  int count;

  [[nodiscard]] constexpr int end() const { return start + Width * count; }
  [[nodiscard]] auto in(auto& weights) const {
    return Rows<Width>::Map(weights.data() + start, Width, count);
  }
};

namespace part {

inline constexpr Scale cost{0, 0, 15};
inline constexpr Scale power = cost.then(-top_grade, top_grade);
/// The cost and the power as amounts, and being a site.
inline constexpr Scale others = power.then(0, 2);

inline constexpr Part<meaning_width> numbers{0, others.end()};
inline constexpr Part<place_width> position_facts{numbers.end(), velmar::position_facts};
inline constexpr Part<place_width> roles{position_facts.end(), role_count* meaning_width};
inline constexpr Part<trunk_width> trunk{roles.end(), 3 * place_width};
inline constexpr Part<trunk_width> trunk_bias{trunk.end(), 1};
inline constexpr Part<trunk_width> value{trunk_bias.end(), 1};
/// For each location, and for ending the turn.
inline constexpr Part<4 * play_width> from_trunk{value.end(), trunk_width};
inline constexpr Part<play_width> from_place{from_trunk.end(), place_width};
inline constexpr Part<play_width> play_facts{from_place.end(), velmar::play_facts};
inline constexpr Part<play_width> play_role{play_facts.end(), meaning_width};
inline constexpr Part<play_width> preference{play_role.end(), 1};
inline constexpr Part<meaning_width> words{preference.end(), 0};

}  // namespace part

constexpr std::size_t weight_count(std::size_t words) {
  return part::words.start + words * meaning_width;
}

/// The known words of each card and site, which are the same whatever its cost and power.
using Glossary = std::vector<std::vector<Feature>>;

Glossary glossary_of(const CardSet& set, const Knowledge& knowledge);

/// What the network has made of one position, with the steps that learning needs.
struct Judgement {
  Impression seen;
  PerLocation<FixedList<Feature, place_width>> places;
  FixedList<Feature, trunk_width> trunk;
  Units<4 * play_width> contexts;
  float value;                               ///< The mover's, from -1 to 1.
  FixedList<float, most_moves> preferences;  ///< Logits, for `seen.moves`.

  [[nodiscard]] FixedList<float, most_moves> chances() const;
  /// The index of a move, drawn by its preference. The same luck favours the same moves.
  [[nodiscard]] std::size_t draw(Rng luck, float temperature) const;
};

/// The rows that depend on the set.
struct SetRows {
  Rows<place_width> of_positions;
  Rows<play_width> of_plays;
};

/// The network for one card set.
class Network {
 public:
  /// The weights and the glossary must outlive it.
  Network(std::span<const float> weights, const Glossary& glossary, const CardSet& set);

  /// Fills in the value, from `judgement.seen`.
  void value(Judgement& judgement) const;
  /// The same, and the preferences.
  void judge(Judgement& judgement) const;

 private:
  friend class Gradient;

  std::span<const float> weights_;
  const Glossary& glossary_;
  std::vector<std::vector<Feature>> numbers_;  // of each face
  Rows<meaning_width> meanings_;
  SetRows rows_;
};

/// The way in which the weights should move, summed over many judgements.
class Gradient {
 public:
  /// It adds to `sum`, which has a number for each weight.
  Gradient(const Network& network, std::span<float> sum);

  /// The wishes say by how much the value and each preference should rise.
  void add(const Judgement& judgement, float value_wish, std::span<const float> wishes);
  /// Carries what the set's rows have gathered back to the words and the roles.
  void finish();

 private:
  Units<4 * play_width> add_moves(const Judgement& judgement, std::span<const float> wishes);

  const Network& network_;
  std::span<const float> weights_ = network_.weights_;
  std::span<float> sum_;
  SetRows rows_;
};

}  // namespace ludex::velmar
