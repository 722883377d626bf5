#include "games/velmar/cards/cards.h"

#include <algorithm>

#include "text/unicode.h"

namespace ludex::velmar {

std::optional<CardId> CardSet::find(std::string_view name) const {
  auto found = std::ranges::find(cards, name, &Card::name);
  if (found == cards.end()) {
    found = std::ranges::find(cards, fold(name), [](const Card& card) { return fold(card.name); });
  }
  if (found == cards.end()) return std::nullopt;
  return static_cast<CardId>(found - cards.begin());
}

std::vector<std::string> CardSet::names() const {
  std::vector<std::string> all(cards.size());
  std::ranges::transform(cards, all.begin(), &Card::name);
  return all;
}

}  // namespace ludex::velmar
