#include "tools/balance/worth.h"

#include "text/phrases.h"

namespace ludex::balance {
namespace {

/// The card's slot is the first, which the shuffle puts anywhere. The other slots leave room for it
/// under the copy limit.
double sample_card(const Simulator& simulator, CardId card, Rng rng, Use* use) {
  const Rng luck = rng.fork(0);
  Deck with;
  with.push_back(card);
  with = simulator.filled(with, rng);
  Deck without = with;
  without[0] = without[without.size() - 1];
  without.pop_back();
  without = simulator.filled(without, rng);
  std::swap(without[0], without[without.size() - 1]);
  return simulator.play_pair(with, without, luck, card, use) - 50;
}

}  // namespace

Result<CardId> card_to_measure(const CardSet& set, std::string_view name) {
  const std::optional<CardId> card = set.find(name);
  if (!card) return fail(unknown("card", name, set.names()));
  if (set[*card].is_token) return fail("a token is in no deck, so it has no worth there");
  return *card;
}

Worth::Worth(const Simulator& simulator, const std::optional<Simulator>& old, CardId card)
    : simulator_(simulator),
      old_(old ? &*old : nullptr),
      card_(card),
      old_card_(old ? old->set().find(simulator.set()[card].name) : std::nullopt) {}

Worth::Sample Worth::draw(Rng rng) const {
  Sample sample;
  sample.effect = sample_card(simulator_, card_, rng, &sample.use);
  if (old_card_) sample.old_effect = sample_card(*old_, *old_card_, rng, nullptr);
  return sample;
}

void Worth::add(const Sample& sample, CardReport& report) const {
  const Use& use = sample.use;
  report.effect.add(sample.effect);
  if (old_card_) report.change.add(sample.effect - sample.old_effect);
  report.played.add(100 * use.played, use.held);
  report.turn.add(use.turns, use.plays);
  for (const velmar::Location location : velmar::locations)
    report.at[location].add(100 * use.at[location], use.plays);
  report.fired.add(100 * use.fired, use.played_or_fired);
  report.added.add(use.added, use.fired);
}

}  // namespace ludex::balance
