#pragma once

#include "tools/balance/report.h"
#include "tools/balance/sampler.h"

namespace ludex::balance {

/// Over games between the set's decks, or between random ones if it has fewer than two.
SiteReport measure_site(const Simulator& simulator, CardId site, Sampler& sampler);

/// The search takes about as many games as this many figures.
inline constexpr std::uint64_t search_cost = 4;

/// A deck that scores well against random ones. It climbs from the best of the ranked cards, or
/// from a given deck if that is better, one swap at a time. So it may miss a better deck that is
/// unlike those.
Deck search_deck(const Simulator& simulator, const std::vector<CardReport>& ranked,
                 const std::vector<NamedDeck>& given, Sampler& sampler);

/// On seeds of its own, so that luck in the search does not flatter it.
Figure score_against_random(const Simulator& simulator, const Deck& deck, Sampler& sampler);

}  // namespace ludex::balance
