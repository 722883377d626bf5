#include "tools/balance/measures.h"

namespace ludex::balance {
namespace {

constexpr std::uint64_t steps = 10;
constexpr std::uint64_t usual_pairs = 25'000;

double against_random(const Simulator& simulator, const Deck& deck, Rng rng) {
  const Rng luck = rng.fork(0);
  return simulator.play_pair(deck, simulator.filled({}, rng), luck);
}

/// The best one in `share` of the cards in turn, and then others if the copy limit needs them.
Deck first_guess(const Simulator& simulator, const std::vector<CardReport>& ranked,
                 std::size_t share) {
  const std::size_t size = simulator.set().rules.deck_size;
  Deck deck;
  for (std::size_t choices = std::min(size, (ranked.size() + share - 1) / share);
       deck.size() < size;) {
    const std::size_t before = deck.size();
    for (std::size_t rank = 0; rank < choices && deck.size() < size; ++rank) {
      if (simulator.has_room_for(deck, ranked[rank].id)) deck.push_back(ranked[rank].id);
    }
    if (deck.size() == before) ++choices;
  }
  return deck;
}

struct Swap {
  CardId out;
  CardId in;
  double gain;
};

Swap try_swap(const Simulator& simulator, const Deck& deck, Rng rng) {
  const Rng games = rng.fork(0);
  const std::size_t slot = rng.below(deck.size());
  Deck changed = deck;
  std::swap(changed[slot], changed[deck.size() - 1]);
  changed.pop_back();
  changed = simulator.filled(changed, rng);
  std::swap(changed[slot], changed[deck.size() - 1]);
  return {deck[slot], changed[slot],
          against_random(simulator, changed, games) - against_random(simulator, deck, games)};
}

/// Tries random swaps, then trades the card that was least missed for the one that was most
/// welcome. Each game thus tells about two cards, where trying each swap by itself would need far
/// more.
Deck step_from(const Simulator& simulator, Deck deck, Rng rng, std::uint64_t swaps,
               Sampler& sampler) {
  std::vector<Mean> leaving(simulator.set().cards.size());
  std::vector<Mean> joining = leaving;
  sampler.sample(
      rng, swaps, 4, [&](Rng stream) { return try_swap(simulator, deck, stream); },
      [&](const Swap& swap) {
        leaving[swap.out].add(swap.gain);
        joining[swap.in].add(swap.gain);
        return 0.0;
      });
  const auto gain = [](const Mean& mean) { return mean.samples() > 0 ? mean.value() : -100; };
  CardId& out =
      *std::ranges::max_element(deck, {}, [&](CardId card) { return gain(leaving[card]); });
  CardId in = out;
  for (std::size_t card = 0; card < joining.size(); ++card) {
    if (simulator.has_room_for(deck, card) && gain(joining[card]) > gain(joining[in])) in = card;
  }
  out = in;
  std::ranges::sort(deck);
  return deck;
}

/// The decks meet the same rivals, `pairs` times in all.
Deck best_of(const Simulator& simulator, const std::vector<Deck>& decks, Rng rng,
             std::uint64_t pairs, Sampler& sampler) {
  std::vector<double> totals;
  for (const Deck& deck : decks) {
    double& total = totals.emplace_back();
    sampler.sample(
        rng, std::max<std::uint64_t>(pairs / decks.size(), 1), 2,
        [&](Rng stream) { return against_random(simulator, deck, stream); },
        [&](double score) { return total += score; });
  }
  return decks[std::ranges::max_element(totals) - totals.begin()];
}

}  // namespace

Deck search_deck(const Simulator& simulator, const std::vector<CardReport>& ranked,
                 const std::vector<NamedDeck>& given, Sampler& sampler) {
  const std::uint64_t pairs = sampler.pairs().value_or(usual_pairs);
  const Rng root(sampler.seed(), "search");
  std::vector<Deck> starts;
  for (const std::size_t share : {6, 4, 3, 2})
    starts.push_back(first_guess(simulator, ranked, share));
  for (const NamedDeck& deck : given) starts.push_back(deck.cards);
  for (Deck& start : starts) std::ranges::sort(start);

  std::vector visited{best_of(simulator, starts, root.fork(0), pairs, sampler)};
  Deck deck = visited.front();
  for (std::uint64_t step = 1; step <= steps; ++step) {
    deck = step_from(simulator, deck, root.fork(step), std::max<std::uint64_t>(pairs / steps, 1),
                     sampler);
    if (std::ranges::count(visited, deck) == 0) visited.push_back(deck);
  }
  // A step may have been luck, so every deck on the way gets another trial.
  return best_of(simulator, visited, root.fork(steps + 1), pairs, sampler);
}

Figure score_against_random(const Simulator& simulator, const Deck& deck, Sampler& sampler) {
  Figure score = Figure::of_scores();
  sampler.measure(
      "fresh", 2, [&](Rng rng) { return against_random(simulator, deck, rng); },
      [&](double sample) { return score.add(sample), score.error(); });
  return score;
}

}  // namespace ludex::balance
