// Each round surveys all cards at once, and then makes the edits that promise the least imbalance
// for the fewest changes. The promise comes from what a point of cost or power is thought to be
// worth to each card, and the next survey corrects that.
#include "tools/balance/tuner.h"

#include <nlohmann/json.hpp>

namespace ludex::balance {

struct Tuner::Stage {
  int rounds;
  std::uint64_t pairs_a_card;  ///< In each survey.
  /// Of the two decks, the share that differs. More tells more in each game, but blurs the effects.
  /// At 0 one card differs, as in the lab's own measure.
  double differing;
  double price_of_edit;   ///< In squared points of imbalance.
  double caution = 0.25;  ///< The price of a promise's variance. At 0 it gambles for fewer edits.
};

namespace {

using velmar::Card;
using Stage = Tuner::Stage;

/// Well within the band, since both a survey and a promise can be off.
constexpr double aim = tuned_band / 3;
/// The search ends once the lab's own measure has every card within this.
constexpr double tolerated = tuned_band - 0.8;

/// The first two only look whether there is anything to do: roughly, and then closely.
constexpr std::array stages{Stage{0, 200, 0.5, 6},  Stage{0, 6000, 0, 0.2},
                            Stage{8, 200, 0.5, 6},  Stage{8, 300, 0.5, 6, 0},
                            Stage{10, 500, 0.5, 2}, Stage{6, 1500, 0.25, 1},
                            Stage{8, 6000, 0, 0.2}};
constexpr std::size_t last_stage = stages.size() - 1;

double squared(double number) { return number * number; }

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

std::vector<Figure> no_leads(const CardSet& set) {
  return {set.cards.size(), Figure::of_scores(-50, 50)};
}

}  // namespace

// About 6 and 3 in the base set. A card counts for less in a larger deck.
Tuner::Slopes Tuner::Slopes::usual(int deck_size, double mean_power) {
  const double of_cost = 20 / std::sqrt(deck_size);
  const double of_power = 2.2 * of_cost / mean_power;
  return {{-of_cost, squared(of_cost / 2)}, {of_power, squared(of_power / 2)}};
}

Tuner::Guess Tuner::Slopes::change(Shift shift) const {
  return {cost.value * shift.cost + power.value * shift.power,
          cost.variance * squared(shift.cost) + power.variance * squared(shift.power)};
}

// A step of a Kalman filter. The slopes stay in some doubt, since they differ from edit to edit.
void Tuner::Slopes::learn(Shift shift, Guess seen) {
  const Guess expected = change(shift);
  for (const auto& [slope, points] : {std::pair(&cost, shift.cost), {&power, shift.power}}) {
    if (points == 0) continue;
    const double gain = slope->variance * points / (expected.variance + seen.variance);
    // It keeps its sign.
    slope->value *= std::max(1 + gain * (seen.value - expected.value) / slope->value, 0.25);
    slope->variance = slope->variance * (1 - gain * points) + squared(slope->value / 5);
  }
}

/// Numbers that a card might have, with the effect that it would then have.
struct Tuner::Option {
  int cost;
  int power;
  Guess effect;
  double edits;

  [[nodiscard]] double risk(double mean, const Stage& stage) const {
    return penalty(effect.value - mean, edits, stage) + stage.caution * effect.variance;
  }
};

struct Tuner::Proposal {
  CardSet set;
  double mean = 0;  ///< Of the effects that it promises.
  double penalty = 0;
};

Tuner::Tuner(Simulator simulator, Limits limits, std::uint64_t seed,
             std::optional<std::uint64_t> games)
    : original_(std::move(simulator)),
      limits_(std::move(limits)),
      seed_(seed),
      games_(games),
      cards_(original_.set().deck_cards()),
      set_(original_.set()),
      effects_(set_.cards.size()),
      slopes_(set_.cards.size(), Slopes::usual(set_.rules.deck_size, mean_power(set_))),
      best_(set_),
      trial_(set_),
      leads_(no_leads(set_)) {
  if (std::ranges::includes(limits_.locked, cards_)) stage_ = stages.size();
}

bool Tuner::is_done() const { return stage_ == stages.size(); }

const Stage& Tuner::stage() const { return stages[stage_]; }

std::size_t Tuner::differing(const Stage& stage) const {
  return static_cast<std::size_t>(std::max(std::ceil(stage.differing * set_.rules.deck_size), 1.0));
}

std::uint64_t Tuner::pairs_of(const Stage& stage) const {
  return cards_.size() *
         std::min<std::uint64_t>(games_.value_or(~0ULL) / (4 * differing(stage)) + 1,
                                 stage.pairs_a_card);
}

double Tuner::share() const {
  if (is_done()) return 1;
  std::uint64_t behind = round_ * pairs_of(stage()) + pairs_;
  std::uint64_t all = 0;
  for (std::size_t at = 0; at < stages.size(); ++at) {
    const std::uint64_t pairs = (stages[at].rounds + 1) * pairs_of(stages[at]);
    all += pairs;
    if (at < stage_) behind += pairs;
  }
  return static_cast<double>(behind) / static_cast<double>(all);
}

double Tuner::widest_gap() const {
  double widest = 0;
  for (const CardId id : cards_) widest = std::max(widest, std::abs(effects_[id].value));
  return widest;
}

// A survey measures all cards from the same games: two random decks differ in some of their cards,
// and each of those gets the credit.
void Tuner::step(Sampler& sampler, std::uint64_t most_pairs) {
  if (!surveyor_) surveyor_.emplace(original_.with_set(trial_));
  const Simulator& simulator = *surveyor_;
  const std::size_t shared = set_.rules.deck_size - differing(stage());
  Rng seeds(seed_, "tune");
  for (int survey = 0; survey <= surveys_; ++survey) seeds.next();
  sampler.sample(
      Rng(seeds.next(), ""), std::min(pairs_of(stage()) - pairs_, most_pairs), 2,
      [&](Rng rng) {
        const Deck deck = simulator.filled({}, rng);
        Deck rival = deck;
        rival.resize(shared);
        rival = simulator.filled(rival, rng);
        return std::tuple(deck, rival, simulator.play_pair(deck, rival, rng) - 50);
      },
      [&](const std::tuple<Deck, Deck, double>& sample) {
        const auto& [deck, rival, lead] = sample;
        for (std::size_t slot = shared; slot < deck.size(); ++slot) {
          leads_[deck[slot]].add(lead);
          leads_[rival[slot]].add(-lead);
        }
        ++pairs_;
        return 0.0;
      },
      pairs_);
  if (pairs_ < pairs_of(stage())) return;
  judge_trial();
  choose_trial();
  ++surveys_;
  pairs_ = 0;
  leads_ = no_leads(set_);
  surveyor_.reset();
}

// Edits that do harm are taken back, and only what they have taught stays.
void Tuner::judge_trial() {
  std::vector<Guess> seen(effects_.size());
  for (const CardId id : cards_) {
    const Figure& lead = leads_[id];
    seen[id] = lead.samples() < 2 ? Guess{0, squared(50)}
                                  : Guess{lead.value(), squared(lead.error() / z_95)};
    // The edits of other cards add noise of about a point.
    slopes_[id].learn(shift(set_[id], trial_[id]),
                      {seen[id].value + promised_mean_ - effects_[id].value,
                       seen[id].variance + effects_[id].variance + 1});
  }
  if (round_ == 0 || total_penalty(trial_, seen) <= total_penalty(set_, effects_)) {
    set_ = trial_;
    effects_ = seen;
  }
  // Only the last stage measures well enough to compare gaps.
  if (stage_ < last_stage || round_ == 0 || widest_gap() < best_gap_) {
    best_ = set_;
    best_gap_ = widest_gap();
  }
}

void Tuner::choose_trial() {
  const bool is_met = stage().differing == 0 && best_gap_ <= tolerated;
  Proposal proposal = is_met || round_ == stage().rounds ? Proposal{set_} : best_proposal();
  trial_ = std::move(proposal.set);
  promised_mean_ = proposal.mean;
  round_ = trial_ == set_ ? 0 : round_ + 1;
  if (is_met)
    stage_ = stages.size();
  else if (round_ == 0)
    stage_ += stage_ == 0 && best_gap_ >= 2 * tuned_band ? 2 : 1;
}

// Costs that no turn pays for count as one.
Tuner::Shift Tuner::shift(const Card& from, const Card& to) const {
  const int beyond = set_.rules.turns + 1;
  return {std::min(to.cost, beyond) - std::min(from.cost, beyond), to.power - from.power};
}

// The card as it is, and one round's edits of it. A number outside its bounds may leap to them.
std::vector<Tuner::Option> Tuner::options_of(CardId id) const {
  const Card& printed = original_.set()[id];
  const Card& now = set_[id];
  CardSet edited = set_;
  Card& card = edited.cards[id];
  std::vector<Option> options;
  const auto near = [](int number, int stride, Bounds bounds) {
    return Bounds{std::min(number - stride, bounds.most), std::max(number + stride, bounds.least)};
  };
  const Bounds costs = near(now.cost, 1, limits_.cost);
  const Bounds powers =
      near(now.power, 2 + static_cast<int>(mean_power(original_.set())), limits_.power);
  const int cheapest = std::clamp(costs.least, 0, set_.rules.turns);
  const int dearest = std::min(costs.most, std::max(printed.cost, set_.rules.turns));
  const int weakest = std::max(powers.least, std::min(printed.power, 0));
  const int strongest = std::min(powers.most, velmar::largest_printed_power);
  for (card.cost = cheapest; card.cost <= std::max(dearest, now.cost); ++card.cost) {
    for (card.power = std::min(weakest, now.power); card.power <= strongest; ++card.power) {
      if (!limits_.allow(id, printed, card) || !original_.suits(edited)) continue;
      Guess effect = slopes_[id].change(shift(now, card));
      effect.value += effects_[id].value;
      options.push_back({card.cost, card.power, effect, edits(printed, card)});
    }
  }
  return options;
}

// Each card with the option that suits this level of effect best.
Tuner::Proposal Tuner::proposal_at(double level,
                                   const std::vector<std::vector<Option>>& options) const {
  Proposal proposal{set_};
  std::vector<Option> chosen;
  for (const CardId id : cards_) {
    const Option& option = chosen.emplace_back(std::ranges::min(
        options[id], {}, [&](const Option& one) { return one.risk(level, stage()); }));
    proposal.set.cards[id].cost = option.cost;
    proposal.set.cards[id].power = option.power;
    proposal.mean += option.effect.value / static_cast<double>(cards_.size());
  }
  for (const Option& option : chosen) proposal.penalty += option.risk(proposal.mean, stage());
  return proposal;
}

// Effects are relative, so the cards may meet at any level, and some need fewer edits.
Tuner::Proposal Tuner::best_proposal() const {
  std::vector<std::vector<Option>> options(set_.cards.size());
  for (const CardId id : cards_) options[id] = options_of(id);
  Proposal best{.set = set_, .penalty = std::numeric_limits<double>::infinity()};
  for (int quarters = -40; quarters <= 40; ++quarters) {
    Proposal proposal = proposal_at(quarters / 4.0, options);
    if (proposal.penalty < best.penalty && original_.suits(proposal.set))
      best = std::move(proposal);
  }
  return best;
}

double Tuner::total_penalty(const CardSet& set, const std::vector<Guess>& effects) const {
  double sum = 0;
  for (const CardId id : cards_)
    sum += penalty(effects[id].value, edits(original_.set()[id], set[id]), stage());
  return sum;
}

Json Tuner::saved() const {
  Json json{{"stage", stage_}, {"round", round_},  {"surveys", surveys_},
            {"pairs", pairs_}, {"gap", best_gap_}, {"promised", promised_mean_}};
  for (const CardId id : cards_) {
    Json& card = json["cards"].emplace_back(Json{{"lead", leads_[id].saved()}});
    for (const auto& [key, set] : {std::pair("now", &set_), {"trial", &trial_}, {"best", &best_}})
      card[key] = {{"cost", (*set)[id].cost}, {"power", (*set)[id].power}};
    for (const auto& [key, guess] : {std::pair("effect", effects_[id]),
                                     {"cost", slopes_[id].cost},
                                     {"power", slopes_[id].power}})
      card[key] = {{"value", guess.value}, {"variance", guess.variance}};
  }
  return json;
}

void Tuner::resume(const JsonValue& saved) {
  constexpr double vast = 1e12;
  constexpr const char* stranger = "this tuning began with another set or other limits";
  stage_ = saved.at("stage").integer(0, stages.size());
  round_ = saved.at("round").integer(0, is_done() ? 0 : stage().rounds);
  surveys_ = saved.at("surveys").integer(0, 1000);
  pairs_ = saved.at("pairs").integer(0, is_done() ? 0 : static_cast<int>(pairs_of(stage())) - 1);
  best_gap_ = saved.at("gap").real(0, vast);
  promised_mean_ = saved.at("promised").real(-vast, vast);
  if (saved.at("cards").items().size() != cards_.size()) saved.reject(stranger);
  auto card = saved.at("cards").children.begin();
  for (const CardId id : cards_) {
    leads_[id].resume(card->at("lead"));
    for (const auto& [key, set] : {std::pair("now", &set_), {"trial", &trial_}, {"best", &best_}}) {
      set->cards[id].cost = card->at(key).at("cost").integer(0, velmar::largest_cost);
      set->cards[id].power = card->at(key).at("power").integer(Bounds().least, Bounds().most);
      if (!limits_.allow(id, original_.set()[id], (*set)[id])) card->reject(stranger);
    }
    for (const auto& [key, guess] : {std::pair("effect", &effects_[id]),
                                     {"cost", &slopes_[id].cost},
                                     {"power", &slopes_[id].power}})
      *guess = {card->at(key).at("value").real(-vast, vast),
                card->at(key).at("variance").real(0, vast)};
    ++card;
  }
  if (!original_.suits(set_) || !original_.suits(trial_)) saved.reject(stranger);
  surveyor_.reset();
}

}  // namespace ludex::balance
