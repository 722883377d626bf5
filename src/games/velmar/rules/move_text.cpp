#include <fmt/format.h>

#include <algorithm>

#include "games/velmar/cards/vocabulary.h"
#include "games/velmar/rules/rules.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::velmar {
namespace {

/// The card of that name, or the only one in the hand whose name starts so.
std::optional<CardId> card_meant(const CardSet& set, const Board& board, Seat seat,
                                 std::string_view name) {
  if (const std::optional<CardId> card = set.find(name)) return card;
  std::optional<CardId> meant;
  for (const Handle held : board.hand(seat)) {
    const CardId card = board[held].card;
    if (name.empty() || !card_key(set[card].name).starts_with(card_key(name))) continue;
    if (meant.value_or(card) != card) return std::nullopt;
    meant = card;
  }
  return meant;
}

std::optional<Location> location_meant(std::string_view word) {
  const std::string place = fold(word) == "centre" ? "center" : fold(word);
  const auto found = std::ranges::find_if(
      locations, [&](Location one) { return name_of(one).starts_with(place); });
  return found == locations.end() ? std::nullopt : std::optional(*found);
}

/// Why the rules do not allow the play.
std::string fault_of(const CardSet& set, const Board& board, Seat seat, Play play) {
  const std::string& name = set[play.card].name;
  const Pile hand = sorted_hand(board, seat);
  const auto* held =
      std::ranges::find(hand, play.card, [&](Handle one) { return board[one].card; });
  const Purse& purse = board.purses[seat];
  if (held == hand.end()) return name + " is not in the hand";
  if (board[*held].price > purse.energy) {
    return fmt::format("{} costs {}, but only {} energy is left", name, board[*held].price,
                       purse.energy);
  }
  if (board.free_spots(set.rules, play.location, seat) == 0)
    return fmt::format("the {} location has no free spot", name_of(play.location));
  if (means_of(purse) < 0)
    return fmt::format("an ability allows only {} this turn", counted(purse.most_plays, "play"));
  return fmt::format("an ability forbids playing {} at the {} location", name,
                     name_of(play.location));
}

}  // namespace

std::string VelmarRules::name(Play move) const {
  return move == end_turn ? "end"
                          : fmt::format("{}@{}", set_[move.card].word(), name_of(move.location));
}

Result<Play> VelmarRules::parse_move(const State& state, std::string_view text) const {
  const std::string spaced = replace_all(text, "@", " ");
  std::vector<std::string_view> words;
  for (std::string_view rest = spaced; !first_field(rest).empty();)
    words.push_back(take_field(rest));
  const auto first_words = [&](std::size_t count) {
    return fmt::format("{}", fmt::join(std::span(words).first(count), " "));
  };
  const std::string whole = first_words(words.size());
  if (fold(whole) == "end" || fold(whole) == "e" || fold(whole) == "pass") return end_turn;

  // The card's name is as many of the words as still name one, and the location should follow.
  const Seat seat = *state.mover;
  const auto meant = [&](std::size_t count) {
    return card_meant(set_, state.board, seat, first_words(count));
  };
  std::size_t length = words.size() > 1 ? words.size() - 1 : words.size();
  if (words.size() > 1 && set_.find(whole) && !(meant(length) && location_meant(words.back())))
    length = words.size();
  const std::string typed = first_words(length);
  while (length > 1 && !meant(length)) --length;
  const std::optional<CardId> card = meant(length);
  if (!card) {
    std::vector<std::string> choices;
    for (const Handle held : sorted_hand(state.board, seat))
      choices.push_back(set_[state.board[held].card].name);
    choices.erase(std::unique(choices.begin(), choices.end()), choices.end());
    choices.emplace_back("end");
    return fail(unknown("card", typed, choices));
  }
  if (length + 1 != words.size())
    return fail(fmt::format("a play is a card and a location, as in {}@left", set_[*card].name));
  const std::optional<Location> location = location_meant(words.back());
  if (!location) return fail(unknown("location", fold(words.back()), location_words()));
  const Play play{*card, *location};
  if (!allows(state, seat, play)) return fail(fault_of(set_, state.board, seat, play));
  return play;
}

}  // namespace ludex::velmar
