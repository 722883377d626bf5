#include "tools/balance/lab.h"

#include "tools/balance/measures.h"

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

template <class Holds>
bool any_selector(const CardSet& set, const Holds& holds) {
  return std::ranges::any_of(set.cards, [&](const velmar::Card& card) {
    return std::ranges::any_of(card.abilities, [&](const velmar::Ability& ability) {
      return std::ranges::any_of(ability.selectors(), holds);
    });
  });
}

/// Whether its abilities can only ever add to its owner's power.
bool is_pure_bonus(const velmar::Card& card) {
  return std::ranges::all_of(card.abilities, [&](const velmar::Ability& ability) {
    const velmar::Step& step = ability.steps.front();
    const bool gains = step.effect == velmar::Effect::add
                           ? step.amount >= 0
                           : step.target.whom == velmar::Whom::self && card.power >= 0;
    return gains && step.target.area.side == velmar::Side::friendly;
  });
}

/// The cards that cost no more, have no less power, have the same ability or add a pure bonus, and
/// are not just equal. Where abilities look at costs or at abilities, only like is compared with
/// like. Where they act, even more power can be a drawback, so nothing is claimed.
std::vector<CardId> betters_of(const CardSet& set, CardId id) {
  if (!set.table_decides()) return {};
  const bool costs_matter =
      any_selector(set, [](const auto& selector) { return selector->cost != velmar::Range(); });
  const bool abilities_matter =
      any_selector(set, [](const auto& selector) { return selector->has_ability.has_value(); });
  const velmar::Card& card = set[id];
  std::vector<CardId> betters;
  for (std::size_t index = 0; index < set.cards.size(); ++index) {
    const velmar::Card& other = set.cards[index];
    if (other.cost > card.cost || other.power < card.power ||
        (costs_matter && other.cost != card.cost))
      continue;
    const bool is_alike = std::ranges::equal(other.abilities, card.abilities, {},
                                             &velmar::Ability::steps, &velmar::Ability::steps);
    if (is_alike ? other.cost < card.cost || other.power > card.power
                 : card.abilities.empty() && !abilities_matter && is_pure_bonus(other))
      betters.push_back(index);
  }
  return betters;
}

std::size_t deck_count(const Study& study) {
  return study.decks.size() + (study.searches ? 1 : 0) +
         std::max<std::size_t>(study.simulator.set().decks.size(), 1);
}

Figure measure_matchup(const Simulator& simulator, const Deck& deck, const Deck& rival,
                       Sampler& sampler, Figure& reverse) {
  Figure score = Figure::of_scores();
  sampler.measure(
      "match-up", 2, [&](Rng rng) { return simulator.play_pair(deck, rival, rng); },
      [&](double sample) {
        score.add(sample);
        reverse.add(100 - sample);
        return score.error();
      });
  return score;
}

/// Measures one task after another, and reports the progress over all of them.
class Run {
 public:
  Run(const Study& study, const LabOptions& options, std::size_t other_tasks)
      : study_(study),
        cards_(study.only_card ? std::vector{*study.only_card} : set_.deck_cards()),
        sites_(study.only_card ? std::vector<CardId>() : set_.drawn_sites()),
        tasks_(static_cast<double>(cards_.size() + sites_.size() + other_tasks)),
        sampler_(options.seed, options.games, usual_precision(set_), options.threads,
                 [this, &options](double share, std::uint64_t games) {
                   progress_.share = std::max(progress_.share, (begun_ - 1 + share) / tasks_);
                   progress_.games = games;
                   options.on_progress(progress_);
                 }) {}

  Sampler& begin(std::string task) {
    progress_.task = std::move(task);
    ++begun_;
    return sampler_;
  }

  /// A report with the cards and the sites.
  Report measure_faces() {
    Report report{.set = set_, .seed = sampler_.seed()};
    if (study_.old) report.old_set = study_.old->set();
    for (const CardId card : cards_)
      report.cards.push_back(measure_card(study_, card, begin(set_[card].name)));
    std::ranges::stable_sort(report.cards, std::greater(),
                             [](const CardReport& card) { return card.effect.value(); });
    for (const CardId site : sites_)
      report.sites.push_back(measure_site(study_.simulator, site, begin(set_.sites[site].name)));
    return report;
  }

  [[nodiscard]] std::uint64_t games() const { return sampler_.games(); }

 private:
  const Study& study_;
  const CardSet& set_ = study_.simulator.set();
  std::vector<CardId> cards_;
  std::vector<CardId> sites_;
  double tasks_;
  double begun_ = 0;
  Progress progress_{};
  Sampler sampler_;
};

void measure_decks(const Study& study, Run& run, Report& report) {
  const Simulator& simulator = study.simulator;
  report.decks = study.decks;
  report.decks.insert(report.decks.end(), report.set.decks.begin(), report.set.decks.end());
  const std::vector<NamedDeck> given = report.decks;
  if (report.set.decks.empty())
    report.decks.push_back({"Default deck", simulator.usual_deck(Rng(report.seed, "deal"))});
  if (study.searches) {
    const Deck found =
        search_deck(simulator, report.cards, given, run.begin("searching for a deck"));
    report.strongest = {found,
                        score_against_random(simulator, found, run.begin("measuring that deck"))};
    report.decks.push_back({"Strongest found", found});
  }
  const std::size_t decks = report.decks.size();
  report.matchups.assign(decks, std::vector(decks, Figure::of_scores()));
  for (std::size_t row = 0; row < decks; ++row) {
    for (std::size_t column = row + 1; column < decks; ++column) {
      report.matchups[row][column] =
          measure_matchup(simulator, report.decks[row].cards, report.decks[column].cards,
                          run.begin("match-ups"), report.matchups[column][row]);
    }
  }
}

}  // namespace

CardReport measure_card(const Study& study, CardId card, Sampler& sampler) {
  const Worth worth(study.simulator, study.old, card);
  CardReport report{.id = card, .beaten_by = betters_of(study.simulator.set(), card)};
  sampler.measure(
      Worth::purpose, worth.compares() ? 4 : 2, [&](Rng rng) { return worth.draw(rng); },
      [&](const Worth::Sample& sample) {
        worth.add(sample, report);
        return report.effect.error();
      });
  return report;
}

CardSet tune(const Simulator& simulator, const LabOptions& options, const Limits& limits) {
  Tuner tuner(simulator, limits, options.seed, options.games);
  Sampler sampler(options.seed, options.games, 0, options.threads,
                  [&](double /*share*/, std::uint64_t games) {
                    options.on_progress({"tuning", tuner.share(), games});
                  });
  while (!tuner.is_done()) tuner.step(sampler);
  return tuner.best();
}

std::uint64_t games_needed(const Study& study, std::uint64_t games) {
  const CardSet& set = study.simulator.set();
  const std::size_t sets = study.old ? 2 : 1;
  if (study.only_card) return games * sets;
  const std::size_t decks = deck_count(study);
  return games * ((orders.size() + set.deck_cards().size()) * sets + set.drawn_sites().size() +
                  decks * (decks - 1) / 2 + (study.searches ? search_cost + 1 : 0));
}

Report run(const Study& study, const LabOptions& options) {
  const std::size_t decks = deck_count(study);
  const std::size_t tasks = orders.size() + decks * (decks - 1) / 2 + (study.searches ? 2 : 0);
  Run run(study, options, study.only_card ? 0 : tasks);
  Report report = run.measure_faces();
  if (!study.only_card) {
    for (const Order order : orders) {
      report.seats.insert(
          order == report.set.rules.order ? report.seats.begin() : report.seats.end(),
          measure_seats(study, order, run.begin("seats")));
    }
    measure_decks(study, run, report);
  }
  report.games = run.games();
  return report;
}

Report check(const Study& study, const Report& report, const Simulator& checker,
             const LabOptions& options) {
  Study again{.simulator = checker, .only_card = study.only_card};
  const auto has_moved = [&](const CardReport& card) { return report.has_moved(card.change); };
  if (study.old && !report.is_tuned && std::ranges::any_of(report.cards, has_moved))
    again.old.emplace(checker.with_set(study.old->set()));
  Run run(again, options, (report.seats.empty() ? 0 : 1) + (report.strongest ? 1 : 0));
  Report checked = run.measure_faces();
  if (!report.seats.empty())
    checked.seats = {measure_seats(again, report.set.rules.order, run.begin("seats"))};
  if (report.strongest) {
    const Deck& deck = report.strongest->deck;
    checked.strongest = {deck,
                         score_against_random(checker, deck, run.begin("the strongest deck"))};
  }
  checked.games = run.games();
  return checked;
}

}  // namespace ludex::balance
