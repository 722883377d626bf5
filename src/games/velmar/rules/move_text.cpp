#include <fmt/core.h>

#include <algorithm>

#include "games/velmar/cards/vocabulary.h"
#include "games/velmar/rules/rules.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::velmar {
namespace {

/// The card of that name, or the only one in the hand whose name starts so.
std::optional<CardId> card_meant(const CardSet& set, const FixedList<CardId, most_in_hand>& hand,
                                 std::string_view word) {
  if (const std::optional<CardId> card = set.find(word)) return card;
  std::optional<CardId> meant;
  for (const CardId card : hand) {
    if (word.empty() || !fold(set[card].name).starts_with(fold(word))) continue;
    if (meant.value_or(card) != card) return std::nullopt;
    meant = card;
  }
  return meant;
}

}  // namespace

std::string VelmarRules::name(Play move) const {
  return move == end_turn ? "end"
                          : fmt::format("{}@{}", set_[move.card].name, name_of(move.location));
}

Result<Play> VelmarRules::parse_move(const State& state, std::string_view text) const {
  const std::string spaced = replace_all(text, "@", " ");
  std::string_view rest = spaced;
  const std::string_view word = take_field(rest);
  const std::string place = fold(take_field(rest));
  if (place.empty() && (fold(word) == "end" || fold(word) == "e" || fold(word) == "pass"))
    return end_turn;

  const Player& player = state.players[*state.mover];
  const std::optional<CardId> card = card_meant(set_, cards_in(player.hand), word);
  if (!card) {
    std::vector<std::string> choices;
    for (const CardId held : cards_in(player.hand)) choices.push_back(set_[held].name);
    choices.erase(std::unique(choices.begin(), choices.end()), choices.end());
    choices.emplace_back("end");
    return fail(unknown("card", word, choices));
  }
  const std::string& card_name = set_[*card].name;
  if (place.empty() || !first_field(rest).empty())
    return fail(fmt::format("a play is a card and a location, as in {}@left", card_name));
  const auto location = std::ranges::find_if(locations, [&](Location one) {
    return name_of(one).starts_with(place == "centre" ? "center" : place);
  });
  if (location == locations.end()) return fail(unknown("location", place, location_words()));

  if (player.hand.copies(*card) == 0) return fail(card_name + " is not in the hand");
  if (!player.resources.can_play(cost(*card))) {
    return fail(fmt::format("{} costs {}, but only {} energy is left", card_name, cost(*card),
                            player.resources.energy));
  }
  if (!has_room(state.table, *location, *state.mover))
    return fail(fmt::format("the {} location has no free spot", name_of(*location)));
  return Play{*card, *location};
}

}  // namespace ludex::velmar
