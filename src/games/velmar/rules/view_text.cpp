#include <fmt/core.h>

#include "games/velmar/rules/rules.h"
#include "text/keyed_text.h"
#include "text/phrases.h"

namespace ludex::velmar {
namespace {

/// "left1".
std::string row_key(Location location, Seat seat) {
  return std::string(name_of(location)) + (seat == first_seat ? '1' : '2');
}

Deck read_cards(KeyedText& fields, std::string_view key, const CardSet& set, int most) {
  Deck cards;
  for (const std::string_view name : fields.list(key)) {
    const std::optional<CardId> card = set.find(name);
    if (card && std::ssize(cards) < most) {
      cards.push_back(*card);
    } else {
      fields.reject(key, card ? "too many cards" : unknown("card", name, set.names()));
    }
  }
  return cards;
}

}  // namespace

std::string VelmarRules::write_view(const View& view) const {
  const State& known = view.known;
  const Player& own = known.players[view.seat];
  const Player& rival = known.players[opponent(view.seat)];
  std::string text = fmt::format("seat={} turn={} energy={} rival_hand={}", seat_number(view.seat),
                                 known.turn(), own.resources.energy, rival.resources.in_hand);
  const auto write_cards = [&](std::string_view key, const auto& cards) {
    text.append(" ").append(key) += '=';
    for (const CardId card : cards) text.append(set_[card].name) += ',';
    if (!cards.empty()) text.pop_back();
  };
  write_cards("hand", cards_in(own.hand));
  write_cards("deck", own.deck);
  write_cards("rival_cards", rival.deck);
  std::string settled;
  for (const Location location : locations) {
    for (const Seat seat : seats) {
      write_cards(row_key(location, seat), known.table[location][seat]);
      settled += {',', static_cast<char>('0' + known.settled[location][seat])};
    }
  }
  return text + " settled=" + settled.substr(1);
}

Result<VelmarRules::View> VelmarRules::read_view(std::string_view text) const {
  const Settings& rules = set_.rules;
  KeyedText fields(text);
  const Seat viewer = seats[fields.number("seat", 1, 2) - 1];
  const int turn = fields.number("turn", 1, rules.turns);
  State known{.mover = viewer};

  Player& own = known.players[viewer];
  const int largest_hand = std::max(rules.hand_limit, rules.starting_hand);
  for (const CardId card : read_cards(fields, "hand", set_, largest_hand)) own.hand.add(card);
  const int in_hand = static_cast<int>(own.hand.size());
  own.deck = read_cards(fields, "deck", set_, rules.deck_size - in_hand);
  own.resources = {turn, fields.number("energy", 0, turn), in_hand,
                   static_cast<int>(own.deck.size())};

  Player& rival = known.players[opponent(viewer)];
  rival.deck = read_cards(fields, "rival_cards", set_, rules.deck_size);
  const int unseen = static_cast<int>(rival.deck.size());
  const int held = fields.number("rival_hand", 0, std::min(unseen, largest_hand));
  rival.resources = {turn, turn, held, unseen - held};

  const std::vector<int> settled = fields.numbers("settled", 6, 0, rules.spots);
  for (const Location location : locations) {
    for (const Seat seat : seats) {
      Row& row = known.table[location][seat];
      const int earlier = settled[2 * location + seat];
      for (const CardId card : read_cards(fields, row_key(location, seat), set_, rules.spots)) {
        if (seat != viewer && std::ssize(row) >= earlier)
          rival.resources.energy = std::max(rival.resources.energy - cost(card), 0);
        row.push_back(card);
      }
      known.settled[location][seat] = std::min<std::size_t>(earlier, row.size());
    }
  }
  for (Player& player : known.players) std::ranges::sort(player.deck);
  return fields.result(View{known, viewer});
}

}  // namespace ludex::velmar
