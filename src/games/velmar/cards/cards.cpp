#include "games/velmar/cards/cards.h"

#include <algorithm>

#include "text/fields.h"
#include "text/unicode.h"

namespace ludex::velmar {
namespace {

std::optional<CardId> find_in(const auto& faces, std::string_view name) {
  auto found = std::ranges::find(faces, name, &Face::name);
  if (found == faces.end()) {
    found = std::ranges::find(faces, card_key(name),
                              [](const Face& face) { return card_key(face.name); });
  }
  if (found == faces.end()) return std::nullopt;
  return static_cast<CardId>(found - faces.begin());
}

std::vector<std::string> names_in(const auto& faces) {
  std::vector<std::string> all(faces.size());
  std::ranges::transform(faces, all.begin(), &Face::name);
  return all;
}

std::vector<CardId> all_but_tokens(const auto& faces) {
  std::vector<CardId> ids;
  for (std::size_t id = 0; id < faces.size(); ++id) {
    if (!faces[id].is_token) ids.push_back(static_cast<CardId>(id));
  }
  return ids;
}

}  // namespace

std::string Face::word() const { return replace_all(name, " ", "_"); }

std::string card_key(std::string_view name) { return replace_all(fold(name), " ", "_"); }

std::optional<CardId> CardSet::find(std::string_view name) const { return find_in(cards, name); }
std::optional<CardId> CardSet::find_site(std::string_view name) const {
  return find_in(sites, name);
}
std::vector<std::string> CardSet::names() const { return names_in(cards); }
std::vector<std::string> CardSet::site_names() const { return names_in(sites); }
std::vector<CardId> CardSet::deck_cards() const { return all_but_tokens(cards); }
std::vector<CardId> CardSet::drawn_sites() const { return all_but_tokens(sites); }

bool CardSet::table_decides() const {
  return sites.empty() && std::ranges::all_of(cards, [](const Card& card) {
           return !card.is_token && std::ranges::all_of(card.abilities, &Ability::reads_only_table);
         });
}

}  // namespace ludex::velmar
