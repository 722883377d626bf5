// One card's edit changes every other card's worth, so whole sets compete: each round surveys some
// variants of the best set so far, and keeps the one with the least imbalance and the fewest edits.
#include "tools/balance/lab.h"

namespace ludex::balance {
namespace {

using velmar::Card;

constexpr int variants_in_round = 7;
constexpr std::size_t most_idle_rounds = 5;
/// Nearer than the band, since a survey sees somewhat smaller effects than the lab, and has noise.
constexpr double aim = tuned_band / 2;
/// The search ends once the lab's own measure has every card within this.
constexpr double tolerated = tuned_band - 0.4;

struct Stage {
  std::size_t card_rounds;  ///< Rounds times cards: in a large set, an edit disturbs others less.
  std::uint64_t pairs_a_card;  ///< In each survey.
  double price_of_edit;        ///< In squared points of imbalance.
};
constexpr std::array stages{Stage{200, 100, 6}, Stage{300, 250, 2}, Stage{100, 600, 0.6}};
/// Repeated while the lab finds a card outside.
constexpr Stage last_stage{40, 700, 0.1};
constexpr int most_last_stages = 6;

/// A set, with each card's distance above the mean.
struct Surveyed {
  CardSet set;
  std::vector<double> distances;
};

class Tuner {
 public:
  Tuner(const Simulator& simulator, const LabOptions& options)
      : original_(simulator),
        rng_(options.seed, "tune"),
        sampler_(rng_.next(), options.games, 2 * usual_precision(set_), options.threads,
                 [this, &options](double /*share*/, std::uint64_t games) {
                   progress_.games = games;
                   options.on_progress(progress_);
                 }) {}

  CardSet tune() && {
    if (is_balanced(measure())) return set_;
    for (const Stage& stage : stages) run(stage);
    for (int tries = 0; tries < most_last_stages; ++tries) {
      const std::vector<CardReport> reports = measure();
      if (is_balanced(reports)) break;
      calibrate(reports);
      run(last_stage);
    }
    return set_;
  }

 private:
  static bool is_balanced(const std::vector<CardReport>& reports) {
    return std::abs(furthest(reports).second) <= tolerated;
  }

  /// As the lab does.
  std::vector<CardReport> measure() {
    const Study study{original_.with_set(set_)};
    std::vector<CardReport> reports;
    reports.reserve(cards_.size());
    for (const CardId card : cards_) reports.push_back(measure_card(study, card, sampler_));
    return reports;
  }

  /// A survey can miss a card that the lab finds outside, so later ones make up the difference.
  void calibrate(const std::vector<CardReport>& reports) {
    const Surveyed rough = survey(set_, 2 * pairs_in(last_stage), Rng(rng_.next(), ""));
    for (const CardReport& card : reports)
      corrections_[card.id] +=
          card.effect.value() - mean_effect(reports) - rough.distances[card.id];
  }

  [[nodiscard]] std::uint64_t pairs_in(const Stage& stage) const {
    return std::min(sampler_.pairs().value_or(~0ULL) / 8 + 1, stage.pairs_a_card) * cards_.size();
  }

  /// A rough measure of all cards from the same games: two random decks differ in half of their
  /// cards, and each of those gets the credit.
  Surveyed survey(CardSet set, std::uint64_t pairs, Rng luck) {
    const Simulator simulator = original_.with_set(set);
    const auto shared = static_cast<std::size_t>(set.rules.deck_size / 2);
    std::vector<Mean> effects(set.cards.size());
    sampler_.sample(
        luck, pairs, 2,
        [&](Rng rng) {
          const Deck deck = simulator.filled({}, rng);
          Deck rival = deck;
          while (rival.size() > shared) rival.pop_back();
          rival = simulator.filled(rival, rng);
          return std::tuple(deck, rival, simulator.play_pair(deck, rival, rng) - 50);
        },
        [&](const std::tuple<Deck, Deck, double>& sample) {
          const auto& [deck, rival, lead] = sample;
          for (std::size_t slot = shared; slot < deck.size(); ++slot) {
            effects[deck[slot]].add(lead);
            effects[rival[slot]].add(-lead);
          }
          return 0.0;
        });
    Surveyed surveyed{std::move(set), corrections_};
    for (const CardId id : cards_) surveyed.distances[id] += effects[id].value();
    return surveyed;
  }

  static double imbalance(double distance) {
    return std::pow(std::max(std::abs(distance) - aim, 0.0), 2);
  }

  [[nodiscard]] double penalty(const Surveyed& surveyed, CardId id, const Stage& stage) const {
    const int costs = std::abs(surveyed.set[id].cost - original_.set()[id].cost);
    const int powers = std::abs(surveyed.set[id].power - original_.set()[id].power);
    // Among as many edits, smaller ones are better.
    const double edits = std::min(costs, 1) + std::min(powers, 1) + 0.15 * costs + 0.05 * powers;
    return imbalance(surveyed.distances[id]) + stage.price_of_edit * edits;
  }

  /// Takes back an edit, or changes one number against the distance, or both.
  void vary(Card& card, const Card& printed, double distance) {
    if (card != printed && rng_.below(3) == 0) {
      int Card::*const number =
          card.cost != printed.cost && rng_.below(2) == 0 ? &Card::cost : &Card::power;
      card.*number = printed.*number;
      if (rng_.below(2) == 0) return;
    }
    const bool weakens = std::abs(distance) < aim ? rng_.below(2) == 0 : distance > 0;
    const auto step = [&](double points_a_step) {
      const int size = 1 + static_cast<int>(rng_.below(
                               1 + static_cast<std::uint32_t>(std::abs(distance) / points_a_step)));
      return weakens ? size : -size;
    };
    constexpr int largest = velmar::largest_printed_power;
    if (rng_.below(3) == 0)
      card.cost = std::clamp(card.cost + step(6), 0, std::max(printed.cost, set_.rules.turns));
    else
      card.power = std::clamp(card.power - step(4), -largest, largest);
  }

  /// Edits the cards that stand out most often, and now and then any card.
  CardSet variant_of(const Surveyed& parent) {
    double total = 1e-9;
    for (const CardId id : cards_) total += std::sqrt(imbalance(parent.distances[id]));
    const auto cards = static_cast<double>(cards_.size());
    CardSet set = parent.set;
    for (int tries = 0; tries < 100 && set.cards == parent.set.cards; ++tries) {
      for (const CardId id : cards_) {
        const double share = std::sqrt(imbalance(parent.distances[id])) / total;
        if (rng_.below(1000) < 1000 * (share * cards * cards / (cards + 100) + 0.06))
          vary(set.cards[id], original_.set()[id], parent.distances[id]);
      }
    }
    return set;
  }

  void play_round(const Stage& stage) {
    // All meet the same decks and luck, so that their differences show sooner.
    const Rng luck(rng_.next(), "");
    const std::uint64_t pairs = pairs_in(stage);
    std::vector<Surveyed> field{survey(set_, pairs, luck)};
    for (int variant = 0; variant < variants_in_round; ++variant)
      field.push_back(survey(variant_of(field.front()), pairs, luck));

    // One more has each card as it did best.
    CardSet blend = set_;
    for (const CardId id : cards_) {
      const auto own = [&](const Surveyed& one) { return penalty(one, id, stage); };
      blend.cards[id] = std::ranges::min_element(field, {}, own)->set[id];
    }
    field.push_back(survey(blend, pairs, luck));
    set_ = std::ranges::min_element(field, {}, [&](const Surveyed& one) {
             double sum = 0;
             for (const CardId id : cards_) sum += penalty(one, id, stage);
             return sum;
           })->set;
  }

  void run(const Stage& stage) {
    const std::size_t rounds = stage.card_rounds / std::max<std::size_t>(cards_.size(), 12) + 1;
    for (std::size_t round = 0, idle = 0; round < rounds && idle < most_idle_rounds; ++round) {
      progress_.share += (1 - progress_.share) / 40;
      const CardSet before = set_;
      play_round(stage);
      idle = set_ == before ? idle + 1 : 0;
    }
  }

  const Simulator& original_;
  CardSet set_ = original_.set();
  std::vector<CardId> cards_ = set_.deck_cards();
  std::vector<double> corrections_ = std::vector<double>(set_.cards.size());
  Rng rng_;
  Progress progress_{.task = "tuning"};
  Sampler sampler_;
};

}  // namespace

CardSet tune(const Simulator& simulator, const LabOptions& options) {
  return Tuner(simulator, options).tune();
}

}  // namespace ludex::balance
