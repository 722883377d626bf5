#include "games/velmar/rules/observer.h"

namespace ludex::velmar {
namespace {

constexpr std::size_t row_count = 2 * locations.size();
constexpr std::size_t head_cells = 6;
constexpr std::size_t figures_of_a_row = 3;
constexpr std::size_t unplayed_piles = 3;

// A brief view has none of these.
constexpr std::array lost_zones{Zone::discarded, Zone::destroyed};
constexpr std::array purse_members{&Purse::energy, &Purse::income, &Purse::unspent,   &Purse::extra,
                                   &Purse::raise,  &Purse::plays,  &Purse::most_plays};
constexpr std::size_t details_of_a_card = 14;

std::size_t detailed_cards(const Settings& rules) {
  return rules.hand_limit + row_count * rules.spots + 2 * rules.deck_size;
}

/// From 1, and 0 for none.
int card_number(CardId card) { return card == no_card ? 0 : card + 1; }

class CellWriter {
 public:
  CellWriter(const VelmarRules& rules, const VelmarRules::State& state, Seat seat, float* cells)
      : rules_(rules), state_(state), seat_(seat), next_(cells) {}

  void write() && {
    const Pile& rivals_plays = board_.pile(Zone::waiting, rival_);
    add(seat_, board_.turn, board_.purses[seat_].energy,
        board_.hand(rival_).size() + rivals_plays.size(), board_.pile(Zone::deck, seat_).size(),
        board_.pile(Zone::deck, rival_).size());
    add_counts(&Instance::card, board_.hand(seat_));
    add_counts(&Instance::listed, board_.pile(Zone::deck, seat_));
    add_counts(&Instance::listed, board_.pile(Zone::deck, rival_), board_.hand(rival_),
               rivals_plays);
    for (const Seat side : {seat_, rival_}) {
      for (const Location location : locations) add_row(location, side);
    }
    if (rules_.has_brief_views()) return;
    add_table();
    add_details();
  }

 private:
  void add(auto... numbers) { ((*next_++ = static_cast<float>(numbers)), ...); }

  /// A cell for each card of the set.
  void add_counts(CardId Instance::*face, const std::same_as<Pile> auto&... piles) {
    for (const Pile* pile : {&piles...}) {
      for (const Handle card : *pile) {
        if (board_[card].*face != no_card) ++next_[board_[card].*face];
      }
    }
    next_ += set_.cards.size();
  }

  /// The seat's own hidden plays stand where they will be shown.
  void add_row(Location location, Seat side) {
    float* const counts = next_ + figures_of_a_row;
    float* const spots = counts + set_.cards.size();
    int size = 0;
    int settled = 0;
    int power = board_.bonus[location][side];
    const auto place = [&](const Instance& card) {
      ++counts[card.card];
      spots[size++] = static_cast<float>(card_number(card.card));
      settled += card.came < board_.turn ? 1 : 0;
      power += card.power;
    };
    for (const Handle card : board_.row(location, side)) place(board_[card]);
    if (side == seat_) {
      for (const Handle card : board_.pile(Zone::waiting, side)) {
        if (board_[card].at == bit(location)) place(board_[card]);
      }
    }
    add(size, settled, power);
    next_ = spots + set_.rules.spots;
  }

  void add_table() {
    add(board_.first == seat_);
    for (const CardId site : board_.sites) add(card_number(site));
    for (const Seat side : {seat_, rival_}) {
      for (const Location location : locations) add(board_.bonus[location][side]);
      const Purse purse = rules_.purse_seen(state_, side, seat_);
      for (const auto member : purse_members) add(purse.*member);
      for (const Zone zone : lost_zones) add_counts(&Instance::card, board_.pile(zone, side));
    }
  }

  void add_details() {
    std::size_t room = detailed_cards(set_.rules);
    const auto add_pile = [&](Zone zone, Seat side) {
      for (const Handle handle : board_.pile(zone, side)) {
        if (room == 0) return;
        --room;
        const Instance& card = board_[handle];
        add(card_number(card.card), side != seat_, zone, card.at, card.power, card.cost, card.price,
            card.barred, card.came, card.played, card.spent, card.created, card_number(card.text),
            board_.latest[side] == handle);
      }
    };
    add_pile(Zone::hand, seat_);
    add_pile(Zone::waiting, seat_);
    for (const Zone zone :
         {Zone::left, Zone::center, Zone::right, Zone::discarded, Zone::destroyed}) {
      for (const Seat side : {seat_, rival_}) add_pile(zone, side);
    }
  }

  const VelmarRules& rules_;
  const CardSet& set_ = rules_.set();
  const VelmarRules::State& state_;
  const Board& board_ = state_.board;
  Seat seat_;
  Seat rival_ = opponent(seat_);
  float* next_;
};

}  // namespace

Encoding Observer::encoding(const VelmarRules& rules) {
  const CardSet& set = rules.set();
  const std::size_t cards = set.cards.size();
  std::size_t cells = head_cells + unplayed_piles * cards +
                      row_count * (figures_of_a_row + cards + set.rules.spots);
  if (!rules.has_brief_views()) {
    cells += 1 + locations.size() +
             2 * (locations.size() + purse_members.size() + lost_zones.size() * cards) +
             details_of_a_card * detailed_cards(set.rules);
  }
  return {1, static_cast<int>(1 + locations.size() * cards), {cells}};
}

void Observer::write(const VelmarRules& rules, const VelmarRules::State& state, Seat seat,
                     float* cells) {
  CellWriter(rules, state, seat, cells).write();
}

}  // namespace ludex::velmar
