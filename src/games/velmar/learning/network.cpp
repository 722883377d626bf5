#include "games/velmar/learning/network.h"

#include <cmath>

#include "games/velmar/learning/words.h"

namespace ludex::velmar {
namespace {

template <class Matrix>
[[gnu::always_inline]] inline Units<Matrix::RowsAtCompileTime> sum_of(
    const Matrix& rows, std::span<const Feature> features) {
  // So many sums fit in the registers of any processor.
  constexpr int stretch = 32;
  Units<Matrix::RowsAtCompileTime> sum;
  for (int first = 0; first < sum.size(); first += stretch) {
    Units<stretch> some = Units<stretch>::Zero();
    for (const auto& [row, amount] : features)
      some += amount * rows.col(row).template segment<stretch>(first);
    sum.template segment<stretch>(first) = some;
  }
  return sum;
}

/// The reverse of sum_of(), for the rows.
template <int Width>
[[gnu::always_inline]] inline void spread(const Units<Width>& wish,
                                          std::span<const Feature> features, auto&& rows) {
  for (const auto& [row, amount] : features) rows.col(row) += amount * wish;
}

/// The reverse of sum_of(), for the features.
template <int Width>
[[gnu::always_inline]] inline void pass_back(const Units<Width>& wish, const auto& rows,
                                             std::span<const Feature> features, auto& wishes) {
  for (const Feature& feature : features) wishes[feature.row] += rows.col(feature.row).dot(wish);
}

template <int Width>
void keep_positive(const Units<Width>& units, auto& features) {
  std::size_t size = 0;
  for (std::uint32_t unit = 0; unit < Width; ++unit) {
    features[size] = {unit, units[unit]};
    size += units[unit] > 0 ? 1 : 0;
  }
  features.resize(size);
}

int context_of(Play play) { return play_width * (play == end_turn ? 3 : play.location); }

Units<play_width> units_of(const Prospective& move, const Judgement& judgement,
                           const SetRows& rows) {
  return (judgement.contexts.segment<play_width>(context_of(move.play)) +
          sum_of(rows.of_plays, move.features))
      .cwiseMax(0);
}

Part<trunk_width> trunk_from(Location location) {
  return {part::trunk.start + location * place_width * trunk_width, place_width};
}

Part<place_width> role_part(int role) {
  return {part::roles.start + role * meaning_width * place_width, meaning_width};
}

Part<meaning_width> words_among(std::size_t weights) {
  return {part::words.start, static_cast<int>(weights - part::words.start) / meaning_width};
}

std::vector<Feature> numbers_of(const Card& card) {
  const int power = grade_of(card.power);
  return {part::cost(card.cost),
          part::power(power),
          {part::others(0).row, static_cast<float>(grade_of(card.cost)) / 3},
          {part::others(1).row, static_cast<float>(power) / 4}};
}

/// Quantiles of Gumbel's distribution. The largest logit with such noise added is a fair draw.
const std::array<float, 1024>& gumbel_noise() {
  static const auto table = [] {
    std::array<float, 1024> noise{};
    for (std::size_t at = 0; at < noise.size(); ++at)
      noise[at] =
          static_cast<float>(-std::log(-std::log((static_cast<double>(at) + 0.5) / noise.size())));
    return noise;
  }();
  return table;
}

}  // namespace

Glossary glossary_of(const CardSet& set, const Knowledge& knowledge) {
  std::map<std::string_view, std::uint32_t> rows;
  for (std::uint32_t row = 0; row < knowledge.words.size(); ++row) rows[knowledge.words[row]] = row;
  Glossary glossary;
  const auto add = [&](const Face& face) {
    std::vector<Feature>& features = glossary.emplace_back();
    for (const auto& [word, amount] : words_of(face)) {
      if (const auto found = rows.find(word); found != rows.end())
        features.push_back({found->second, amount});
    }
  };
  std::ranges::for_each(set.cards, add);
  std::ranges::for_each(set.sites, add);
  return glossary;
}

FixedList<float, most_moves> Judgement::chances() const {
  const float most = std::ranges::max(preferences);
  FixedList<float, most_moves> chances = preferences;
  float sum = 0;
  // The floor keeps denormal numbers, which are slow, out of learning.
  for (float& chance : chances) sum += chance = std::exp(std::max(chance - most, -30.0F));
  for (float& chance : chances) chance /= sum;
  return chances;
}

std::size_t Judgement::draw(Rng luck, float temperature) const {
  const auto& noise = gumbel_noise();
  std::size_t best = 0;
  float most = -std::numeric_limits<float>::infinity();
  for (std::size_t index = 0; index < preferences.size(); ++index) {
    const auto action = static_cast<Action>(seen.moves[index].play);
    const float drawn = preferences[index] + temperature * luck.fork(action).pick(noise);
    best = drawn > most ? index : best;
    most = std::max(drawn, most);
  }
  return best;
}

Network::Network(std::span<const float> weights, const Glossary& glossary, const CardSet& set)
    : weights_(weights), glossary_(glossary), meanings_(meaning_width, face_count(set)) {
  for (const Card& card : set.cards) numbers_.push_back(numbers_of(card));
  const int faces = face_count(set);
  numbers_.resize(faces, {part::others(2)});
  rows_.of_positions.resize(place_width, position_facts + role_count * faces);
  rows_.of_plays.resize(play_width, play_facts + faces);
  rows_.of_positions.leftCols(position_facts) = part::position_facts.in(weights);
  rows_.of_plays.leftCols(play_facts) = part::play_facts.in(weights);
  for (int face = 0; face < faces; ++face) {
    meanings_.col(face) = (sum_of(part::numbers.in(weights), numbers_[face]) +
                           sum_of(words_among(weights.size()).in(weights), glossary[face]))
                              .cwiseMax(0);
    FixedList<Feature, meaning_width> meaning;
    keep_positive<meaning_width>(meanings_.col(face), meaning);
    for (int role = 0; role < role_count; ++role)
      rows_.of_positions.col(position_facts + role * faces + face) =
          sum_of(role_part(role).in(weights), meaning);
    rows_.of_plays.col(play_facts + face) = sum_of(part::play_role.in(weights), meaning);
  }
}

void Network::value(Judgement& judgement) const {
  const Units<place_width> shared = sum_of(rows_.of_positions, judgement.seen.shared);
  Units<trunk_width> trunk = part::trunk_bias.in(weights_).col(0);
  for (const Location location : locations) {
    keep_positive<place_width>(shared + sum_of(rows_.of_positions, judgement.seen.at[location]),
                               judgement.places[location]);
    trunk += sum_of(trunk_from(location).in(weights_), judgement.places[location]);
  }
  keep_positive(trunk, judgement.trunk);
  judgement.value = std::tanh(part::value.in(weights_).col(0).dot(trunk.cwiseMax(0)));
}

void Network::judge(Judgement& judgement) const {
  value(judgement);
  judgement.contexts = sum_of(part::from_trunk.in(weights_), judgement.trunk);
  for (const Location location : locations)
    judgement.contexts.segment<play_width>(play_width * location) +=
        sum_of(part::from_place.in(weights_), judgement.places[location]);
  judgement.preferences.resize(0);
  for (const Prospective& move : judgement.seen.moves)
    judgement.preferences.push_back(
        part::preference.in(weights_).col(0).dot(units_of(move, judgement, rows_)));
}

Gradient::Gradient(const Network& network, std::span<float> sum)
    : network_(network),
      sum_(sum),
      rows_{Rows<place_width>::Zero(place_width, network.rows_.of_positions.cols()),
            Rows<play_width>::Zero(play_width, network.rows_.of_plays.cols())} {}

/// Gives the wish for the contexts.
Units<4 * play_width> Gradient::add_moves(const Judgement& judgement,
                                          std::span<const float> wishes) {
  Units<4 * play_width> contexts = Units<4 * play_width>::Zero();
  for (std::size_t index = 0; index < wishes.size(); ++index) {
    const Prospective& move = judgement.seen.moves[index];
    const Units<play_width> units = units_of(move, judgement, network_.rows_);
    part::preference.in(sum_).col(0) += wishes[index] * units;
    // The product is 1 for a positive unit. Eigen 3.4 does not vectorise a comparison.
    const Units<play_width> wish =
        wishes[index] *
        part::preference.in(weights_).col(0).cwiseProduct((units * 1e9F).cwiseMin(1));
    spread(wish, move.features, rows_.of_plays);
    contexts.segment<play_width>(context_of(move.play)) += wish;
  }
  return contexts;
}

void Gradient::add(const Judgement& judgement, float value_wish, std::span<const float> wishes) {
  const Units<4 * play_width> contexts = add_moves(judgement, wishes);
  Units<trunk_width> trunk = Units<trunk_width>::Zero();
  spread(contexts, judgement.trunk, part::from_trunk.in(sum_));
  pass_back(contexts, part::from_trunk.in(weights_), judgement.trunk, trunk);
  // With the cross-entropy as its loss, the slope of tanh cancels out.
  for (const auto& [unit, amount] : judgement.trunk) {
    sum_[part::value.start + unit] += value_wish * amount;
    trunk[unit] += value_wish * weights_[part::value.start + unit];
  }
  part::trunk_bias.in(sum_).col(0) += trunk;

  Units<place_width> shared = Units<place_width>::Zero();
  for (const Location location : locations) {
    const auto& features = judgement.places[location];
    const Units<play_width> context = contexts.segment<play_width>(play_width * location);
    Units<place_width> place = Units<place_width>::Zero();
    spread(trunk, features, trunk_from(location).in(sum_));
    pass_back(trunk, trunk_from(location).in(weights_), features, place);
    spread(context, features, part::from_place.in(sum_));
    pass_back(context, part::from_place.in(weights_), features, place);
    spread(place, judgement.seen.at[location], rows_.of_positions);
    shared += place;
  }
  spread(shared, judgement.seen.shared, rows_.of_positions);
}

void Gradient::finish() {
  part::position_facts.in(sum_) += rows_.of_positions.leftCols(position_facts);
  part::play_facts.in(sum_) += rows_.of_plays.leftCols(play_facts);
  const auto faces = static_cast<int>(network_.meanings_.cols());
  for (int face = 0; face < faces; ++face) {
    FixedList<Feature, meaning_width> meaning;
    keep_positive<meaning_width>(network_.meanings_.col(face), meaning);
    Units<meaning_width> wish = Units<meaning_width>::Zero();
    const auto add_role = [&]<int Width>(Part<Width> role, const auto& row) {
      const Units<Width> gathered = row;
      spread(gathered, meaning, role.in(sum_));
      pass_back(gathered, role.in(weights_), meaning, wish);
    };
    for (int role = 0; role < role_count; ++role)
      add_role(role_part(role), rows_.of_positions.col(position_facts + role * faces + face));
    add_role(part::play_role, rows_.of_plays.col(play_facts + face));
    spread(wish, network_.numbers_[face], part::numbers.in(sum_));
    spread(wish, network_.glossary_[face], words_among(sum_.size()).in(sum_));
  }
}

}  // namespace ludex::velmar
