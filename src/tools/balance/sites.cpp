#include "tools/balance/measures.h"

namespace ludex::balance {
namespace {

constexpr std::uint64_t usual_site_samples = 6000;

struct SiteSample {
  PerSeat<std::size_t> decks{};
  double score = 0;
  double gain = 0;
  int plays = 0;
  int plays_there = 0;
  int power = 0;
};

/// One game with the site at a random place, and the same game with whatever was drawn instead.
SiteSample sample_site(const Simulator& simulator, CardId site, Rng rng) {
  const CardSet& set = simulator.set();
  SiteSample sample;
  PerSeat<Side> sides{{{{}, rng.fork(first_seat)}, {{}, rng.fork(second_seat)}}};
  if (const std::size_t count = set.decks.size(); count > 1) {
    sample.decks[first_seat] = rng.below(count);
    sample.decks[second_seat] = (sample.decks[first_seat] + 1 + rng.below(count - 1)) % count;
  }
  for (const Seat seat : seats)
    sides[seat].deck =
        set.decks.size() > 1 ? set.decks[sample.decks[seat]].cards : simulator.filled({}, rng);
  velmar::VelmarRules::Setup setup = simulator.deal(sides);
  const double otherwise = simulator.play(setup, sides).score;
  const velmar::Location place = rng.pick(velmar::locations);
  std::ranges::replace(setup.sites, site, CardId{setup.sites[place]});
  setup.sites[place] = site;
  const Simulator::Game game = simulator.play(setup, sides, true);
  sample.score = game.score;
  sample.gain = game.score - otherwise;
  for (const velmar::Event& event : game.events) {
    if (event.what != velmar::Happening::play) continue;
    ++sample.plays;
    sample.plays_there += event.after->at == bit(place) ? 1 : 0;
  }
  const velmar::Resolution result = resolve(set, game.end.board);
  sample.power = result.power[place][first_seat] + result.power[place][second_seat];
  return sample;
}

}  // namespace

SiteReport measure_site(const Simulator& simulator, CardId site, Sampler& sampler) {
  SiteReport report{site};
  if (simulator.set().decks.size() > 1)
    report.gains.assign(simulator.set().decks.size(), Figure::of_scores(-100, 100));
  sampler.sample(
      Rng(sampler.seed(), "sites"), sampler.pairs().value_or(usual_site_samples), 2,
      [&](Rng rng) { return sample_site(simulator, site, rng); },
      [&](const SiteSample& sample) {
        report.plays.add(100 * sample.plays_there, sample.plays);
        report.power.add(sample.power, 2);
        report.score.add(sample.score);
        if (report.gains.empty()) return 0.0;
        report.gains[sample.decks[first_seat]].add(sample.gain);
        report.gains[sample.decks[second_seat]].add(-sample.gain);
        return 0.0;
      });
  return report;
}

}  // namespace ludex::balance
