#include "games/velmar/display/scenes.h"

#include <fmt/core.h>

#include <set>

#include "games/velmar/cards/describe.h"
#include "games/velmar/record/story.h"
#include "text/grid.h"
#include "text/phrases.h"

namespace ludex::velmar {
namespace {

constexpr std::size_t terminal_width = 79;

class Drawing {
 public:
  Drawing(const VelmarRules& rules, const VelmarRules::View& view)
      : rules_(rules), view_(view), board_(preview(view.known.board)) {}

  std::string with(const Events& events) && {
    if (rules_.has_news()) add_news(events);
    add_table();
    if (!view_.known.mover) return std::move(text_);
    add_hand();
    add_abilities();
    add_rules_of_turn();
    return text_ +
           fmt::format("Turn {} of {}. They hold {}. You have {} energy: CARD LOCATION, or end.\n",
                       board_.turn, set_.rules.turns,
                       counted(std::ssize(board_.hand(opponent(seat_))), "card"),
                       board_.purses[seat_].energy);
  }

 private:
  void add_line(const std::string& line) { text_ += wrapped(line, terminal_width, "  "); }

  void add_news(const Events& events) {
    for (const auto& [sentence, event, size] : tell(set_, events, seat_)) {
      if (event->is_news) add_line(sentence);
    }
    if (!text_.empty()) text_ += '\n';
  }

  /// Each card with its power after abilities, down to the longest row.
  void add_side(Seat seat, const Powers& powers, std::vector<GridRow>& rows) const {
    std::size_t longest = 1;
    for (const Location location : locations)
      longest = std::max(longest, board_.row(location, seat).size());
    const char* const owner = seat == seat_ ? "You" : "They";
    for (std::size_t index = 0; index < longest; ++index) {
      GridRow& row = rows.emplace_back(GridRow{index == 0 ? owner : ""});
      for (const Location location : locations) {
        const Pile& cards = board_.row(location, seat);
        row.push_back(index < cards.size() ? cell(cards[index], powers) : ".");
      }
    }
  }

  [[nodiscard]] std::string cell(Handle card, const Powers& powers) const {
    const std::string text = fmt::format("{} {}", set_[board_[card].card].name,
                                         board_[card].power + powers.gained[card]);
    return view_.known.board[card].zone == Zone::waiting ? '(' + text + ')' : text;
  }

  void add_table() {
    std::vector<GridRow> rows{{"", "LEFT", "CENTER", "RIGHT"}};
    if (!set_.sites.empty()) {
      GridRow& names = rows.emplace_back(GridRow{""});
      for (const CardId site : board_.sites)
        names.push_back(site == no_card ? "?" : set_.sites[site].name);
    }
    const Powers powers = powers_of(set_, board_);
    add_side(opponent(seat_), powers, rows);
    GridRow& totals = rows.emplace_back(GridRow{"Power"});
    for (const PerSeat<int>& power : powers.totals)
      totals.push_back(fmt::format("[you {:2}, they {:2}]", power[seat_], power[opponent(seat_)]));
    add_side(seat_, powers, rows);
    append_grid(text_, rows, "llll");
  }

  void add_hand() {
    std::vector<GridRow> rows{{" ", "Your hand", "Cost", "Power"}};
    std::string choice;
    for (const Handle handle : sorted_hand(board_, seat_)) {
      const Instance& card = board_[handle];
      std::string name = set_[card.card].name;
      if (const Pile copies = copies_of(board_, seat_, card.card);
          !is_alike(board_[copies[0]], card)) {
        const auto copy = std::ranges::find(copies, handle) - copies.begin();
        choice =
            fmt::format("To play a numbered copy, add its number: {} left {}.", name, copy + 1);
        name += fmt::format(" ({})", copy + 1);
      }
      const bool is_playable =
          card.price <= means_of(board_.purses[seat_]) && card.barred != on_table;
      rows.push_back(
          {is_playable ? "*" : "", name, std::to_string(card.price), std::to_string(card.power)});
    }
    append_grid(text_ += '\n', rows, "llrr");
    if (!choice.empty()) add_line(choice);
  }

  /// Those of the sites, and of the cards in the hand and on the table.
  void add_abilities() {
    for (const CardId site : board_.sites) {
      if (site == no_card || set_.sites[site].abilities.empty()) continue;
      std::string line = set_.sites[site].name + ", for each player:";
      for (const Ability& ability : set_.sites[site].abilities)
        line += ' ' + describe(ability) + sharing_of(set_, ability);
      add_line(line);
    }
    std::set<std::pair<CardId, CardId>> shown;
    for (int handle = 0; handle < board_.size(); ++handle) {
      const Instance& card = board_[handle];
      if (is_in(card.zone, on_table | bit(Zone::hand)) && card.text != no_card)
        shown.emplace(card.card, card.text);
    }
    for (const auto& [card, text] : shown) {
      if (!set_[text].abilities.empty())
        add_line(set_[card].name + ": " + describe(set_[text].abilities));
    }
  }

  void add_rules_of_turn() {
    if (rules_.is_simultaneous() && !rules_.plays_commute())
      add_line(board_.first == seat_ ? "Your plays act first this turn."
                                     : "Their plays act first this turn.");
    const Purse& purse = board_.purses[seat_];
    if (set_.ends_turn(purse.plays))
      add_line(fmt::format("You have made the {} plays that a turn allows.", purse.plays));
    else if (purse.most_plays != Purse().most_plays)
      add_line("An ability allows you only " + counted(purse.most_plays, "play") + " this turn.");
  }

  const VelmarRules& rules_;
  const CardSet& set_ = rules_.set();
  const VelmarRules::View& view_;
  Seat seat_ = view_.seat;
  Board board_;
  std::string text_;
};

}  // namespace

std::string draw(const VelmarRules& rules, const VelmarRules::View& view, const Events& events) {
  return Drawing(rules, view).with(events);
}

}  // namespace ludex::velmar
