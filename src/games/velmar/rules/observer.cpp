#include "games/velmar/rules/observer.h"

namespace ludex::velmar {
namespace {

constexpr std::size_t row_count = 2 * locations.size();
constexpr std::size_t head_cells = 6;
constexpr std::size_t figures_of_a_row = 3;
constexpr std::size_t unplayed_piles = 3;

// A brief view has none of these.
constexpr std::size_t lost_piles = 2;
constexpr std::array purse_members{&Purse::energy, &Purse::income, &Purse::unspent,   &Purse::extra,
                                   &Purse::raise,  &Purse::plays,  &Purse::most_plays};
constexpr std::size_t details_of_a_card = 14;

std::size_t detailed_cards(const Settings& rules) {
  return rules.hand_limit + row_count * rules.spots + 2 * rules.deck_size;
}

/// From 1, and 0 for none.
int card_number(CardId card) { return (card + 1) % (no_card + 1); }

/// It gathers the piles that share a part of the layout, since one loop is quicker than several.
class CellWriter {
 public:
  CellWriter(const VelmarRules& rules, const VelmarRules::State& state, Seat seat, float* cells)
      : rules_(rules), state_(state), seat_(seat), next_(cells) {}

  void write() && {
    add(seat_, board_.turn, board_.purses[seat_].energy,
        board_.hand(rival_).size() + board_.pile(Zone::waiting, rival_).size(),
        board_.pile(Zone::deck, seat_).size(), board_.pile(Zone::deck, rival_).size());
    float* const held = skip(cards_);
    for (const Handle card : board_.hand(seat_)) ++held[board_[card].card];
    add_unseen();
    add_rows();
    if (rules_.has_brief_views()) return;
    add_table();
    add_details();
  }

 private:
  void add(auto... numbers) {
    float* cell = skip(sizeof...(numbers));
    ((*cell++ = static_cast<float>(static_cast<int>(numbers))), ...);
  }
  float* skip(std::size_t cells) { return std::exchange(next_, next_ + cells); }

  /// The seat's own comes first.
  [[nodiscard]] std::size_t side_of(const Instance& card) const { return card.seat ^ seat_; }

  void gather(Handles& cards, const std::same_as<Zone> auto... zones) const {
    ((append(cards, board_.pile(zones, seat_)), append(cards, board_.pile(zones, rival_))), ...);
  }

  void add_unseen() {
    Handles unseen;
    gather(unseen, Zone::deck);
    append(unseen, board_.hand(rival_));
    append(unseen, board_.pile(Zone::waiting, rival_));
    float* const counts = skip(2 * cards_);
    for (const Handle handle : unseen) {
      const Instance& card = board_[handle];
      if (card.listed != no_card) ++counts[side_of(card) * cards_ + card.listed];
    }
  }

  /// The seat's own hidden plays stand where they will be shown.
  void add_rows() {
    Handles placed;
    gather(placed, Zone::left, Zone::center, Zone::right);
    append(placed, board_.pile(Zone::waiting, seat_));
    const std::size_t row_cells = figures_of_a_row + cards_ + set_.rules.spots;
    float* const rows = next_;
    std::array<int, row_count> sizes{};
    std::array<int, row_count> settled{};
    std::array<int, row_count> powers{};
    for (const Handle handle : placed) {
      const Instance& card = board_[handle];
      const std::size_t row = side_of(card) * locations.size() + first_location(card.at);
      float* const counts = rows + row * row_cells + figures_of_a_row;
      ++counts[card.card];
      counts[cards_ + sizes[row]++] = static_cast<float>(card.card + 1);
      settled[row] += card.came < board_.turn ? 1 : 0;
      powers[row] += card.power;
    }
    std::size_t row = 0;
    for (const Seat side : {seat_, rival_}) {
      for (const Location location : locations) {
        add(sizes[row], settled[row], powers[row] + board_.bonus[location][side]);
        skip(row_cells - figures_of_a_row);
        ++row;
      }
    }
  }

  void add_table() {
    add(board_.first == seat_);
    for (const CardId site : board_.sites) add(card_number(site));
    PerSeat<float*> counts;
    for (const Seat side : {seat_, rival_}) {
      for (const Location location : locations) add(board_.bonus[location][side]);
      const Purse purse = rules_.purse_seen(state_, side, seat_);
      for (const auto member : purse_members) add(purse.*member);
      counts[side] = skip(lost_piles * cards_);
    }
    Handles lost;
    gather(lost, Zone::discarded, Zone::destroyed);
    for (const Handle handle : lost) {
      const Instance& card = board_[handle];
      ++counts[card.seat][(card.zone == Zone::destroyed ? cards_ : 0) + card.card];
    }
  }

  void add_details() {
    Handles seen;
    append(seen, board_.hand(seat_));
    append(seen, board_.pile(Zone::waiting, seat_));
    gather(seen, Zone::left, Zone::center, Zone::right, Zone::discarded, Zone::destroyed);
    seen.resize(std::min(seen.size(), detailed_cards(set_.rules)));
    for (const Handle handle : seen) {
      const Instance& card = board_[handle];
      add(card.card + 1, card.seat ^ seat_, card.zone, card.at, card.power, card.cost, card.price,
          card.barred, card.came, card.played, card.spent, card.created, card_number(card.text),
          board_.latest[card.seat] == handle);
    }
  }

  const VelmarRules& rules_;
  const CardSet& set_ = rules_.set();
  std::size_t cards_ = set_.cards.size();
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
             2 * (locations.size() + purse_members.size() + lost_piles * cards) +
             details_of_a_card * detailed_cards(set.rules);
  }
  return {1, static_cast<int>(1 + locations.size() * cards), {cells}};
}

[[gnu::flatten]] void Observer::write(const VelmarRules& rules, const VelmarRules::State& state,
                                      Seat seat, float* cells) {
  CellWriter(rules, state, seat, cells).write();
}

}  // namespace ludex::velmar
