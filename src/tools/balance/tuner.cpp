// Each round surveys all cards at once, and then makes the edits that promise the least imbalance
// for the fewest changes. The promise comes from what a point of cost or power is thought to be
// worth to each card, and the next survey corrects that.
#include "tools/balance/lab.h"

namespace ludex::balance {
namespace {

using velmar::Card;

/// Well within the band, since both a survey and a promise can be off.
constexpr double aim = tuned_band / 3;
/// The search ends once the lab's own measure has every card within this.
constexpr double tolerated = tuned_band - 0.8;

struct Stage {
  int rounds;
  std::uint64_t pairs_a_card;  ///< In each survey.
  /// Of the two decks, the share that differs. More tells more in each game, but blurs the effects.
  /// At 0 one card differs, as in the lab's own measure.
  double differing;
  double price_of_edit;   ///< In squared points of imbalance.
  double caution = 0.25;  ///< The price of a promise's variance. At 0 it gambles for fewer edits.
};
constexpr std::array stages{Stage{8, 200, 0.5, 6}, Stage{8, 300, 0.5, 6, 0}, Stage{10, 500, 0.5, 2},
                            Stage{6, 1500, 0.25, 1}};
constexpr Stage last_stage{8, 6000, 0, 0.2};

double squared(double number) { return number * number; }

/// A number of points of score that is known roughly.
struct Guess {
  double value;
  double variance;
};

/// A change in a card's numbers.
struct Shift {
  int cost;
  int power;
};

/// What one more point of cost, and of power, does to a card's effect.
struct Slopes {
  Guess cost;
  Guess power;

  /// About 6 and 3 in the base set. A card counts for less in a larger deck.
  static Slopes usual(int deck_size, double mean_power) {
    const double of_cost = 20 / std::sqrt(deck_size);
    const double of_power = 2.2 * of_cost / mean_power;
    return {{-of_cost, squared(of_cost / 2)}, {of_power, squared(of_power / 2)}};
  }

  [[nodiscard]] Guess change(Shift shift) const {
    return {cost.value * shift.cost + power.value * shift.power,
            cost.variance * squared(shift.cost) + power.variance * squared(shift.power)};
  }

  /// A step of a Kalman filter. The slopes stay in some doubt, since they differ from edit to edit.
  void learn(Shift shift, Guess seen) {
    const Guess expected = change(shift);
    for (const auto& [slope, points] : {std::pair(&cost, shift.cost), {&power, shift.power}}) {
      if (points == 0) continue;
      const double gain = slope->variance * points / (expected.variance + seen.variance);
      // It keeps its sign.
      slope->value *= std::max(1 + gain * (seen.value - expected.value) / slope->value, 0.25);
      slope->variance = slope->variance * (1 - gain * points) + squared(slope->value / 5);
    }
  }
};

double mean_power(const CardSet& set) {
  Mean power;
  for (const CardId id : set.deck_cards()) power.add(std::abs(set[id].power));
  return std::max(power.value(), 1.0);
}

/// Among as many edits, smaller ones are better, and doubling a power counts for more than one.
double edits(const Card& printed, const Card& card) {
  const int costs = std::abs(card.cost - printed.cost);
  const int powers = std::abs(card.power - printed.power);
  return std::min(costs, 1) + std::min(powers, 1) + 0.15 * costs +
         squared(powers / (std::abs(printed.power) + 3.0));
}

double penalty(double distance, double edits, const Stage& stage) {
  return squared(std::max(std::abs(distance) - aim, 0.0)) + stage.price_of_edit * edits;
}

/// Numbers that a card might have, with the effect that it would then have.
struct Option {
  int cost;
  int power;
  Guess effect;
  double edits;

  [[nodiscard]] double risk(double mean, const Stage& stage) const {
    return penalty(effect.value - mean, edits, stage) + stage.caution * effect.variance;
  }
};

class Tuner {
 public:
  Tuner(const Simulator& simulator, const LabOptions& options)
      : original_(simulator),
        rng_(options.seed, "tune"),
        sampler_(rng_.next(), options.games, 0, options.threads,
                 [this, &options](double /*share*/, std::uint64_t games) {
                   progress_.games = games;
                   options.on_progress(progress_);
                 }) {}

  CardSet tune() && {
    survey(stages.front());
    if (widest_gap() < 2 * tuned_band) {
      survey(last_stage);
      if (widest_gap() <= tolerated) return set_;
    }
    for (const Stage& stage : stages) {
      survey(stage);
      for (int round = 0; round < stage.rounds; ++round) {
        if (!play_round(stage)) break;
      }
    }
    survey(last_stage);
    std::pair best{widest_gap(), set_};
    for (int round = 0; round < last_stage.rounds && best.first > tolerated; ++round) {
      if (!play_round(last_stage)) break;
      if (widest_gap() < best.first) best = {widest_gap(), set_};
    }
    return best.second;
  }

 private:
  [[nodiscard]] double widest_gap() const {
    double widest = 0;
    for (const CardId id : cards_) widest = std::max(widest, std::abs(effects_[id].value));
    return widest;
  }

  /// Measures all cards from the same games: two random decks differ in some of their cards, and
  /// each of those gets the credit.
  void survey(const Stage& stage) {
    const Simulator simulator = original_.with_set(set_);
    const auto size = static_cast<std::size_t>(set_.rules.deck_size);
    const auto differing =
        static_cast<std::size_t>(std::max(std::ceil(stage.differing * set_.rules.deck_size), 1.0));
    const std::uint64_t pairs =
        std::min(sampler_.pairs().value_or(~0ULL) / (2 * differing) + 1, stage.pairs_a_card);
    std::vector<Figure> leads(set_.cards.size(), Figure::of_scores(-50, 50));
    sampler_.sample(
        Rng(rng_.next(), ""), pairs * cards_.size(), 2,
        [&](Rng rng) {
          const Deck deck = simulator.filled({}, rng);
          Deck rival = deck;
          rival.resize(size - differing);
          rival = simulator.filled(rival, rng);
          return std::tuple(deck, rival, simulator.play_pair(deck, rival, rng) - 50);
        },
        [&](const std::tuple<Deck, Deck, double>& sample) {
          const auto& [deck, rival, lead] = sample;
          for (std::size_t slot = size - differing; slot < size; ++slot) {
            leads[deck[slot]].add(lead);
            leads[rival[slot]].add(-lead);
          }
          return 0.0;
        });
    for (const CardId id : cards_) {
      const Figure& lead = leads[id];
      effects_[id] = lead.samples() < 2 ? Guess{0, squared(50)}
                                        : Guess{lead.value(), squared(lead.error() / z_95)};
    }
    progress_.share += (1 - progress_.share) / 20;
  }

  /// Costs that no turn pays for count as one.
  [[nodiscard]] Shift shift(const Card& from, const Card& to) const {
    const int beyond = set_.rules.turns + 1;
    return {std::min(to.cost, beyond) - std::min(from.cost, beyond), to.power - from.power};
  }

  /// The card as it is, and one round's edits of it.
  [[nodiscard]] std::vector<Option> options_of(CardId id) const {
    const Card& printed = original_.set()[id];
    const Card& now = set_[id];
    CardSet edited = set_;
    Card& card = edited.cards[id];
    std::vector<Option> options;
    const int cheapest = std::clamp(now.cost - 1, 0, set_.rules.turns);
    const int dearest = std::min(now.cost + 1, std::max(printed.cost, set_.rules.turns));
    const int weakest = std::max(now.power - stride_, std::min(printed.power, 0));
    const int strongest = std::min(now.power + stride_, velmar::largest_printed_power);
    for (card.cost = cheapest; card.cost <= dearest; ++card.cost) {
      for (card.power = weakest; card.power <= strongest; ++card.power) {
        if (!original_.suits(edited)) continue;
        Guess effect = slopes_[id].change(shift(now, card));
        effect.value += effects_[id].value;
        options.push_back({card.cost, card.power, effect, edits(printed, card)});
      }
    }
    return options;
  }

  struct Proposal {
    CardSet set;
    double mean = 0;  ///< Of the effects that it promises.
    double penalty = 0;
  };

  /// Each card with the option that suits this level of effect best.
  [[nodiscard]] Proposal proposal_at(double level, const std::vector<std::vector<Option>>& options,
                                     const Stage& stage) const {
    Proposal proposal{set_};
    std::vector<Option> chosen;
    for (const CardId id : cards_) {
      const Option& option = chosen.emplace_back(std::ranges::min(
          options[id], {}, [&](const Option& one) { return one.risk(level, stage); }));
      proposal.set.cards[id].cost = option.cost;
      proposal.set.cards[id].power = option.power;
      proposal.mean += option.effect.value / static_cast<double>(cards_.size());
    }
    for (const Option& option : chosen) proposal.penalty += option.risk(proposal.mean, stage);
    return proposal;
  }

  /// Effects are relative, so the cards may meet at any level, and some need fewer edits.
  [[nodiscard]] Proposal best_proposal(const Stage& stage) const {
    std::vector<std::vector<Option>> options(set_.cards.size());
    for (const CardId id : cards_) options[id] = options_of(id);
    Proposal best{.set = set_, .penalty = std::numeric_limits<double>::infinity()};
    for (int quarters = -40; quarters <= 40; ++quarters) {
      Proposal proposal = proposal_at(quarters / 4.0, options, stage);
      if (proposal.penalty < best.penalty && original_.suits(proposal.set))
        best = std::move(proposal);
    }
    return best;
  }

  [[nodiscard]] double total_penalty(const Stage& stage) const {
    double sum = 0;
    for (const CardId id : cards_)
      sum += penalty(effects_[id].value, edits(original_.set()[id], set_[id]), stage);
    return sum;
  }

  /// Edits that do harm are taken back, and only what they have taught stays. It is false if no
  /// edit promises anything.
  bool play_round(const Stage& stage) {
    const double old_penalty = total_penalty(stage);
    Proposal proposal = best_proposal(stage);
    if (proposal.set == set_) return false;
    const CardSet old_set = std::exchange(set_, std::move(proposal.set));
    const std::vector<Guess> before = effects_;
    survey(stage);
    for (const CardId id : cards_) {
      // The edits of other cards add noise of about a point.
      slopes_[id].learn(shift(old_set[id], set_[id]),
                        {effects_[id].value + proposal.mean - before[id].value,
                         effects_[id].variance + before[id].variance + 1});
    }
    if (total_penalty(stage) > old_penalty) {
      set_ = old_set;
      effects_ = before;
    }
    return true;
  }

  const Simulator& original_;
  CardSet set_ = original_.set();
  std::vector<CardId> cards_ = set_.deck_cards();
  std::vector<Guess> effects_ = std::vector<Guess>(set_.cards.size());  // by the latest survey
  std::vector<Slopes> slopes_ =
      std::vector(set_.cards.size(), Slopes::usual(set_.rules.deck_size, mean_power(set_)));
  int stride_ = 2 + static_cast<int>(mean_power(set_));  // the most power that a round moves
  Rng rng_;
  Progress progress_{.task = "tuning"};
  Sampler sampler_;
};

}  // namespace

CardSet tune(const Simulator& simulator, const LabOptions& options) {
  return Tuner(simulator, options).tune();
}

}  // namespace ludex::balance
