#pragma once

#include <set>

#include "tools/balance/figure.h"
#include "tools/balance/sampler.h"
#include "tools/balance/simulator.h"

namespace ludex::balance {

/// In points of score. The tuner brings every card this near to the mean.
inline constexpr double tuned_band = 3;

struct Bounds {
  int least = -velmar::largest_printed_power;
  int most = velmar::largest_printed_power;

  [[nodiscard]] bool holds(int number) const { return least <= number && number <= most; }
};

/// A number that is edited ends within its bounds. One that began outside them may stay there.
struct Limits {
  std::set<CardId> locked;
  Bounds cost;
  Bounds power;

  [[nodiscard]] bool allow(CardId id, const velmar::Card& printed, const velmar::Card& card) const {
    const auto allows = [&](int old, int number, Bounds bounds) {
      return number == old || (bounds.holds(number) && !locked.contains(id));
    };
    return allows(printed.cost, card.cost, cost) && allows(printed.power, card.power, power);
  }
};

/// Looks for few changes of cost and power after which every card measures within `tuned_band` of
/// the mean. How its work is cut into steps, and whether it is saved between them, changes nothing.
class Tuner {
 public:
  /// `games` bounds those that a survey gives to each card. They are none of the seed's own.
  Tuner(Simulator simulator, Limits limits, std::uint64_t seed, std::optional<std::uint64_t> games);

  [[nodiscard]] bool is_done() const;
  /// From 0 to 1. It leaps when a stage needs fewer rounds than it may take.
  [[nodiscard]] double share() const;
  /// The nearest to the goal so far. It still suits the simulator's bot.
  [[nodiscard]] const CardSet& best() const { return best_; }

  /// Plays the rest of the present survey, but no more than so many pairs of games.
  void step(Sampler& sampler, std::uint64_t most_pairs = ~0ULL);

  [[nodiscard]] Json saved() const;
  /// Goes on from what a tuner that was made alike has saved.
  void resume(const JsonValue& saved);

  struct Stage;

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

    static Slopes usual(int deck_size, double mean_power);
    [[nodiscard]] Guess change(Shift shift) const;
    void learn(Shift shift, Guess seen);
  };

 private:
  struct Option;
  struct Proposal;

  [[nodiscard]] const Stage& stage() const;
  [[nodiscard]] std::size_t differing(const Stage& stage) const;
  [[nodiscard]] std::uint64_t pairs_of(const Stage& stage) const;
  [[nodiscard]] double widest_gap() const;
  [[nodiscard]] Shift shift(const velmar::Card& from, const velmar::Card& to) const;
  [[nodiscard]] std::vector<Option> options_of(CardId id) const;
  [[nodiscard]] Proposal proposal_at(double level,
                                     const std::vector<std::vector<Option>>& options) const;
  [[nodiscard]] Proposal best_proposal() const;
  [[nodiscard]] double total_penalty(const CardSet& set, const std::vector<Guess>& effects) const;
  void judge_trial();
  void choose_trial();

  Simulator original_;
  Limits limits_;
  std::uint64_t seed_;
  std::optional<std::uint64_t> games_;
  std::vector<CardId> cards_;

  std::size_t stage_ = 0;
  int round_ = 0;  // A stage begins by surveying the set as it is.
  int surveys_ = 0;
  CardSet set_;
  std::vector<Guess> effects_;  // in set_
  std::vector<Slopes> slopes_;
  CardSet best_;
  double best_gap_ = 0;

  // The present survey.
  CardSet trial_;
  double promised_mean_ = 0;
  std::uint64_t pairs_ = 0;
  std::vector<Figure> leads_;
  std::optional<Simulator> surveyor_;  // kept between steps, since fitting a policy takes time
};

}  // namespace ludex::balance
