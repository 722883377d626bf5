#include "tools/balance/lab.h"

#include "tools/balance/deck_search.h"

namespace ludex::balance {
namespace {

using velmar::Order;

constexpr std::array orders{Order::fixed, Order::alternating, Order::simultaneous};

struct SeatSample {
  double score = 0;
  double ties = 0;
};

/// Two games in which the players trade their luck, so that a good hand favours neither seat.
SeatSample sample_seats(const Simulator& simulator, Rng rng) {
  const Deck deck = simulator.filled({}, rng);
  SeatSample sample;
  for (const Seat seat : seats) {
    const double score =
        simulator.play({{{deck, rng.fork(seat)}, {deck, rng.fork(opponent(seat))}}});
    sample.score += score / 2;
    sample.ties += score == 50 ? 50 : 0;
  }
  return sample;
}

SeatReport measure_seats(const Study& study, Order order, Sampler& sampler) {
  const Simulator simulator = study.simulator.with_order(order);
  std::optional<Simulator> old;
  if (study.old) old.emplace(study.old->with_order(order));
  SeatReport report{order};
  sampler.measure(
      "seats", old ? 4 : 2,
      [&](Rng rng) {
        return std::pair{sample_seats(simulator, rng),
                         old ? sample_seats(*old, rng) : SeatSample()};
      },
      [&](const std::pair<SeatSample, SeatSample>& sample) {
        report.score.add(sample.first.score);
        report.ties.add(sample.first.ties);
        if (old) report.change.add(sample.first.score - sample.second.score);
        return std::max(report.score.error(), report.ties.error());
      });
  return report;
}

struct CardSample {
  double effect = 0;
  Use use;
};

/// The card's slot is the first, which the shuffle puts anywhere. The other slots leave room for it
/// under the copy limit.
CardSample sample_card(const Simulator& simulator, CardId card, Rng rng) {
  const Rng luck = rng.fork(0);
  Deck with;
  with.push_back(card);
  with = simulator.filled(with, rng);
  Deck without = with;
  without[0] = without[without.size() - 1];
  without.pop_back();
  without = simulator.filled(without, rng);
  std::swap(without[0], without[without.size() - 1]);
  CardSample sample;
  sample.effect = simulator.play_pair(with, without, luck, card, &sample.use) - 50;
  return sample;
}

void add_use(const Use& use, CardReport& report) {
  report.played.add(100 * use.played, use.held);
  report.turn.add(use.turns, use.played);
  for (const velmar::Location location : velmar::locations)
    report.at[location].add(100 * use.at[location], use.played);
  report.fired.add(100 * use.fired, use.played);
  report.added.add(use.added, use.fired);
}

template <class Holds>
bool any_selector(const CardSet& set, const Holds& holds) {
  return std::ranges::any_of(set.cards, [&](const velmar::Card& card) {
    const auto& ability = card.ability;
    return ability &&
           (holds(ability->targets) || holds(ability->for_each.value_or(velmar::Selector())) ||
            holds(ability->when.counted.value_or(velmar::Selector())));
  });
}

/// Whether it can only ever add to its owner's power.
bool is_pure_bonus(const velmar::Card& card) {
  const velmar::Ability& ability = *card.ability;
  const bool gains =
      ability.effect == velmar::Effect::add
          ? ability.amount >= 0
          : ability.target == velmar::Target::self && ability.amount >= 1 && card.power >= 0;
  return gains && (ability.target == velmar::Target::self ||
                   ability.targets.area.side == velmar::Side::friendly);
}

/// The cards that cost no more, have no less power, have the same ability or add a pure bonus, and
/// are not just equal. Where abilities look at costs or at abilities, only like is compared with
/// like.
std::vector<CardId> betters_of(const CardSet& set, CardId id) {
  const auto nameless = [](std::optional<velmar::Ability> ability) {
    if (ability) ability->name.clear();
    return ability;
  };
  const bool costs_matter =
      any_selector(set, [](const auto& selector) { return selector.cost != velmar::Range(); });
  const bool abilities_matter =
      any_selector(set, [](const auto& selector) { return selector.has_ability.has_value(); });
  const velmar::Card& card = set[id];
  std::vector<CardId> betters;
  for (std::size_t index = 0; index < set.cards.size(); ++index) {
    const velmar::Card& other = set.cards[index];
    if (other.cost > card.cost || other.power < card.power ||
        (costs_matter && other.cost != card.cost))
      continue;
    const bool is_alike = nameless(other.ability) == nameless(card.ability);
    if (is_alike ? other.cost < card.cost || other.power > card.power
                 : !card.ability && !abilities_matter && is_pure_bonus(other))
      betters.push_back(index);
  }
  return betters;
}

std::size_t deck_count(const Study& study) {
  return study.decks.size() + (study.searches ? 1 : 0) + 1;
}

Mean measure_matchup(const Simulator& simulator, const Deck& deck, const Deck& rival,
                     Sampler& sampler, Mean& reverse) {
  Mean score;
  sampler.measure(
      "match-up", 2, [&](Rng rng) { return simulator.play_pair(deck, rival, rng); },
      [&](double sample) {
        score.add(sample);
        reverse.add(100 - sample);
        return score.error();
      });
  return score;
}

}  // namespace

CardReport measure_card(const Study& study, CardId card, Sampler& sampler) {
  const CardSet& set = study.simulator.set();
  const std::optional<CardId> old_card =
      study.old ? study.old->set().find(set[card].name) : std::nullopt;
  CardReport report{.id = card, .beaten_by = betters_of(set, card)};
  sampler.measure(
      "cards", old_card ? 4 : 2,
      [&](Rng rng) {
        return std::pair{sample_card(study.simulator, card, rng),
                         old_card ? sample_card(*study.old, *old_card, rng).effect : 0};
      },
      [&](const std::pair<CardSample, double>& sample) {
        report.effect.add(sample.first.effect);
        if (old_card) report.change.add(sample.first.effect - sample.second);
        add_use(sample.first.use, report);
        return report.effect.error();
      });
  return report;
}

std::uint64_t games_needed(const Study& study, std::uint64_t games) {
  const std::size_t compared =
      (orders.size() + study.simulator.set().cards.size()) * (study.old ? 2 : 1);
  const std::size_t decks = deck_count(study);
  return games * (compared + decks * (decks - 1) / 2 + (study.searches ? search_cost + 1 : 0));
}

Report run(const Study& study, const LabOptions& options) {
  const Simulator& simulator = study.simulator;
  const CardSet& set = simulator.set();
  const std::size_t decks = deck_count(study);
  const std::size_t match_ups = decks * (decks - 1) / 2;
  const auto tasks =
      static_cast<double>(orders.size() + set.cards.size() + match_ups + (study.searches ? 2 : 0));
  Progress progress{};
  double begun = 0;
  const auto begin = [&](std::string task) { progress.task = std::move(task), ++begun; };
  Sampler sampler(options.seed, options.games, options.threads,
                  [&](double share, std::uint64_t games) {
                    progress.share = std::max(progress.share, (begun - 1 + share) / tasks);
                    progress.games = games;
                    options.on_progress(progress);
                  });

  Report report{.set = set, .seed = options.seed, .decks = study.decks};
  if (study.old) report.old_set = study.old->set();
  for (const Order order : orders) {
    begin("seats");
    report.seats.insert(order == set.rules.order ? report.seats.begin() : report.seats.end(),
                        measure_seats(study, order, sampler));
  }
  for (std::size_t card = 0; card < set.cards.size(); ++card) {
    begin(set.cards[card].name);
    report.cards.push_back(measure_card(study, card, sampler));
  }
  std::ranges::stable_sort(report.cards, std::greater(),
                           [](const CardReport& card) { return card.effect.value(); });

  report.decks.push_back({"Default deck", simulator.usual_deck(Rng(options.seed, "deal"))});
  if (study.searches) {
    begin("searching for a deck");
    const Deck found = search_deck(simulator, report.cards, study.decks, sampler);
    begin("measuring that deck");
    report.strongest = {found, score_against_random(simulator, found, sampler)};
    report.decks.push_back({"Strongest found", found});
  }
  report.matchups.assign(decks, std::vector<Mean>(decks));
  for (std::size_t row = 0; row < decks; ++row) {
    for (std::size_t column = row + 1; column < decks; ++column) {
      begin("match-ups");
      report.matchups[row][column] =
          measure_matchup(simulator, report.decks[row].cards, report.decks[column].cards, sampler,
                          report.matchups[column][row]);
    }
  }
  report.games = sampler.games();
  return report;
}

}  // namespace ludex::balance
