#pragma once

#include "base/rng.h"
#include "games/velmar/cards/cards.h"

namespace ludex::test {

/// A few cheap cards and sites, with abilities thrown together from every word of the vocabulary.
velmar::CardSet random_set(Rng& rng);

}  // namespace ludex::test
