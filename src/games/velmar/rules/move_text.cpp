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

/// It names no card that the player cannot see.
std::string forbidder_name(const CardSet& set, const Board& board, Handle card, Location location) {
  const std::optional<Source> source = forbidder_of(set, board, card, location);
  if (source && source->is_site()) return set.sites[source->text].name;
  if (!source || !is_seen(board[source->card], board[card].seat)) return "an ability";
  return source->card == card ? "its own ability" : set[board[source->card].card].name;
}

/// The play, if it is legal. `number` counts the copies from 1, if one is asked for.
Result<Play> checked_play(const VelmarRules& rules, const VelmarRules::State& state, Play play,
                          std::optional<int> number) {
  const Seat seat = *state.mover;
  if (!number && rules.allows(state, seat, play)) return play;
  const std::string& name = rules.set()[play.card].name;
  const Pile copies = copies_of(state.board, seat, play.card);
  if (copies.empty()) return fail(name + " is not in the hand");
  if (number && (*number < 1 || *number > std::ssize(copies)))
    return fail(fmt::format("the hand has no copy number {} of {}", *number, name));
  const Handle card = copies[number.value_or(1) - 1];
  const std::string fault = fault_of(rules.set(), state.board, card, play.location);
  if (!fault.empty()) return fail(fault);
  return play_of(state.board, card, play.location);
}

/// Takes a number that follows the location off the words.
std::optional<int> take_copy_number(std::vector<std::string_view>& words) {
  if (words.size() < 3 || !location_meant(words.end()[-2])) return std::nullopt;
  const std::optional<int> number = parse_number(words.back());
  if (number) words.pop_back();
  return number;
}

}  // namespace

std::string fault_of(const CardSet& set, const Board& board, Handle held, Location location) {
  const Instance& card = board[held];
  const std::string& name = set[card.card].name;
  const Purse& purse = board.purses[card.seat];
  if (card.price > purse.energy)
    return fmt::format("{} costs {}, but only {} energy is left", name, card.price, purse.energy);
  if (board.free_spots(set.rules, location, card.seat) == 0)
    return fmt::format("the {} location has no free spot", name_of(location));
  if (set.ends_turn(purse.plays))
    return fmt::format("a player makes at most {} plays in a turn", most_plays_in_turn);
  if (means_of(purse) < 0) {
    return fmt::format("{} allows only {} this turn", forbidder_name(set, board, held, location),
                       counted(purse.most_plays, "play"));
  }
  if (!is_in(zone_of(location), card.barred)) return "";
  return fmt::format("{} forbids playing {} at the {} location",
                     forbidder_name(set, board, held, location), name, name_of(location));
}

std::string VelmarRules::name(Play move) const {
  if (move == end_turn) return "end";
  return fmt::format("{}@{}{}", set_[move.card].word(), name_of(move.location),
                     move.copy == 0 ? "" : fmt::format("@{}", move.copy + 1));
}

bool VelmarRules::is_move(Action number) const {
  if (number <= 0) return number == 0;
  const Action action = number % Play::per_copy;
  return 1 <= action && action <= 3 * std::ssize(set_.cards) &&
         number / Play::per_copy < (has_brief_views() ? 1 : set_.rules.hand_limit);
}

Result<Play> VelmarRules::parse_move(const State& state, std::string_view text) const {
  const std::string spaced = replace_all(text, "@", " ");
  std::vector<std::string_view> words;
  for (std::string_view rest = spaced; !first_field(rest).empty();)
    words.push_back(take_field(rest));
  const std::optional<int> copy_number = take_copy_number(words);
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
  return checked_play(*this, state, {*card, *location}, copy_number);
}

}  // namespace ludex::velmar
