// A view on one line, as docs/protocols.md gives it.
#include <fmt/format.h>

#include "games/velmar/rules/rules.h"
#include "text/fields.h"
#include "text/keyed_text.h"
#include "text/phrases.h"

namespace ludex::velmar {
namespace {

using View = VelmarRules::View;

constexpr std::string_view unknown_word = "@secret";
constexpr std::array open_piles{std::pair("discarded", Zone::discarded),
                                std::pair("destroyed", Zone::destroyed)};

/// "left1".
std::string pile_key(std::string_view pile, Seat seat) {
  return fmt::format("{}{}", pile, seat_number(seat));
}

void for_each_detail(const auto& visit) {
  visit("power", &Instance::power, -largest_power, largest_power);
  visit("cost", &Instance::cost, 0, largest_cost);
  visit("price", &Instance::price, 0, largest_cost);
  visit("barred", &Instance::barred, 0, on_table);
  visit("came", &Instance::came, 0, most_turns);
  visit("played", &Instance::played, 0, most_turns);
  visit("spent", &Instance::spent, 0, (1 << most_abilities) - 1);
  visit("created", &Instance::created, 0, 1);
}

void for_each_purse_key(const auto& visit) {
  visit("energies", &Purse::energy, 0, most_energy);
  visit("income", &Purse::income, 0, most_energy);
  visit("unspent", &Purse::unspent, 0, most_energy);
  visit("extra", &Purse::extra, -largest_power, largest_power);
  visit("raise", &Purse::raise, -largest_power, largest_power);
  visit("plays", &Purse::plays, 0, most_in_game);
  visit("most_plays", &Purse::most_plays, 0, most_in_game);
}

class ViewWriter {
 public:
  ViewWriter(const VelmarRules& rules, const View& view)
      : rules_(rules),
        view_(view),
        board_(is_brief_ ? preview(view.known.board) : view.known.board) {}

  std::string write() && {
    const Seat seat = view_.seat;
    text_ = fmt::format("seat={} turn={} energy={} rival_hand={}", seat_number(seat), board_.turn,
                        board_.purses[seat].energy, board_.hand(opponent(seat)).size());
    add_cards("hand", is_brief_ ? sorted_hand(board_, seat) : board_.hand(seat));
    add_faces("deck", set_.cards, view_.unseen[seat]);
    add_faces("rival_cards", set_.cards, view_.unseen[opponent(seat)]);
    std::vector<std::ptrdiff_t> settled;
    for (const Location location : locations) {
      for (const Seat owner : seats) {
        add_cards(pile_key(name_of(location), owner), board_.row(location, owner));
        settled.push_back(std::ranges::count_if(board_.row(location, owner), [&](Handle card) {
          return board_[card].came < board_.turn;
        }));
      }
    }
    add("settled", settled);
    if (!is_brief_) add_details();
    return std::move(text_);
  }

 private:
  void add(std::string_view key, const auto& items) {
    text_ += fmt::format(" {}={}", key, fmt::join(items, ","));
  }

  void add_faces(std::string_view key, const auto& faces, const auto& ids) {
    std::vector<std::string> words;
    words.reserve(ids.size());
    for (const CardId id : ids) words.emplace_back(id == no_card ? unknown_word : faces[id].word());
    add(key, words);
  }

  [[nodiscard]] std::string details_of(Handle handle) const {
    const Instance& card = board_[handle];
    const Instance printed = instance_of(set_, card.card, card.zone, card.seat);
    std::string text;
    for_each_detail([&](std::string_view key, auto member, int /*least*/, int /*most*/) {
      if (card.*member != printed.*member) text += fmt::format("@{}={}", key, +(card.*member));
    });
    if (card.at != printed.at) text += fmt::format("@at={}", name_of(first_location(card.at)));
    if (card.text != card.card)
      text += "@text=" + (card.text == no_card ? "" : set_[card.text].word());
    return text + (board_.latest[card.seat] == handle ? "@latest=1" : "");
  }

  void add_cards(std::string_view key, const Pile& cards) {
    std::vector<std::string> words;
    for (const Handle card : cards)
      words.push_back(set_[board_[card].card].word() + (is_brief_ ? "" : details_of(card)));
    add(key, words);
  }

  void add_details() {
    add_cards("waiting", board_.pile(Zone::waiting, view_.seat));
    for (const auto& [name, zone] : open_piles) {
      for (const Seat seat : seats) add_cards(pile_key(name, seat), board_.pile(zone, seat));
    }
    add_faces("locations", set_.sites, board_.sites);
    text_ += fmt::format(" first={}", seat_number(board_.first));
    std::vector<int> bonus;
    for (const auto& pair : board_.bonus) bonus.insert(bonus.end(), pair.begin(), pair.end());
    add("bonus", bonus);
    for_each_purse_key([&](std::string_view key, auto member, int /*least*/, int /*most*/) {
      add(key, std::array{board_.purses[first_seat].*member, board_.purses[second_seat].*member});
    });
    const PlayList plays = rules_.moves({board_, view_.seat});
    std::vector<std::string> names(plays.size());
    for (std::size_t index = 0; index < names.size(); ++index)
      names[index] = rules_.name(plays[index]);
    add("legal", names);
  }

  const VelmarRules& rules_;
  const CardSet& set_ = rules_.set();
  bool is_brief_ = rules_.has_brief_views();
  const View& view_;
  Board board_;
  std::string text_;
};

class ViewReader {
 public:
  ViewReader(const VelmarRules& rules, std::string_view text) : rules_(rules), fields_(text) {}

  Result<View> read() && {
    const Settings& rules = set_.rules;
    const Seat seat = seats[fields_.number("seat", 1, 2) - 1];
    view_.known.mover = view_.seat = seat;
    board_.turn = fields_.number("turn", 1, rules.turns);
    board_.first = rules_.lead(board_.turn);
    for (Purse& purse : board_.purses) purse.income = purse.energy = board_.turn;

    read_pile("hand", Zone::hand, seat, rules.hand_limit);
    read_unseen("deck", seat, most_in_deck);
    hide(Zone::deck, seat, static_cast<int>(view_.unseen[seat].size()));
    board_.purses[seat].energy = fields_.number("energy", 0, most_energy);

    read_unseen("rival_cards", opponent(seat), most_in_deck + rules.hand_limit);
    const int unseen = static_cast<int>(view_.unseen[opponent(seat)].size());
    const int held = fields_.number("rival_hand", std::max(unseen - most_in_deck, 0),
                                    std::min(unseen, rules.hand_limit));
    hide(Zone::hand, opponent(seat), held);
    hide(Zone::deck, opponent(seat), unseen - held);

    const std::vector<int> settled = fields_.numbers("settled", 6, 0, rules.spots);
    for (const Location location : locations) {
      for (const Seat owner : seats)
        read_pile(pile_key(name_of(location), owner), zone_of(location), owner, rules.spots);
    }
    if (rules_.has_brief_views())
      infer_details(settled);
    else
      read_details();
    return fields_.result(view_);
  }

 private:
  CardId read_card(std::string_view key, std::string_view name) {
    const std::optional<CardId> card = set_.find(name);
    if (!card) fields_.reject(key, unknown("card", name, set_.names()));
    return card.value_or(0);
  }

  std::vector<std::string_view> at_most(int most, std::string_view key) {
    std::vector<std::string_view> words = fields_.list(key);
    most = std::min(most, most_in_game - board_.size());
    if (std::ssize(words) > most) fields_.reject(key, "too many cards");
    words.resize(std::min<std::size_t>(words.size(), std::max(most, 0)));
    return words;
  }

  void read_unseen(std::string_view key, Seat seat, int most) {
    for (const std::string_view word : at_most(most, key))
      view_.unseen[seat].push_back(word == unknown_word ? no_card : read_card(key, word));
    std::ranges::sort(view_.unseen[seat]);
  }

  void hide(Zone zone, Seat seat, int count) {
    while (count-- > 0) board_.add(set_, secret_card(zone, seat));
  }

  Handle read_instance(std::string_view key, std::string_view word, Zone zone, Seat seat) {
    const std::string_view name = word.substr(0, word.find('@'));
    Instance card = instance_of(set_, read_card(key, name), zone, seat);
    const std::string spaced = replace_all(word.substr(name.size()), "@", " ");
    KeyedText details(spaced);
    for_each_detail(
        [&]<class T>(std::string_view detail, T Instance::*member, int least, int most) {
          if (details.find(detail))
            card.*member = static_cast<T>(details.number(detail, least, most));
        });
    for (const Location location : locations) {
      if (details.find("at") == name_of(location) && !is_in(zone, on_table))
        card.at = bit(location);
    }
    if (const auto text = details.find("text"))
      card = with_text(set_, card, text->empty() ? no_card : read_card(key, *text));
    if (const Result<int> read = details.result(0); !read)
      fields_.reject(key, read.error().message);
    const Handle handle = board_.add(set_, card);
    if (details.find("latest")) board_.latest[seat] = handle;
    return handle;
  }

  void read_pile(std::string_view key, Zone zone, Seat seat, int most) {
    for (const std::string_view word : at_most(most, key)) read_instance(key, word, zone, seat);
  }

  void mark_this_turn(Location location, Seat seat, std::size_t settled) {
    const Pile row = board_.row(location, seat);
    for (std::size_t index = settled; index < row.size(); ++index) {
      Instance& card = board_[row[index]];
      card.came = card.played = static_cast<std::uint8_t>(board_.turn);
      int& energy = board_.purses[seat].energy;
      if (seat != view_.seat) energy = std::max(energy - card.cost, 0);
      if (seat != view_.seat || !rules_.is_simultaneous()) continue;
      board_.send(row[index], Zone::hand, seat);
      board_.keep_waiting(row[index], location);
    }
  }

  /// With nothing that gives cards or energy, there can be no more than the rules deal.
  void infer_details(const std::vector<int>& settled) {
    at_most(set_.rules.deck_size - static_cast<int>(board_.hand(view_.seat).size()), "deck");
    at_most(set_.rules.deck_size, "rival_cards");
    fields_.number("energy", 0, board_.turn);
    for (const Location location : locations) {
      for (const Seat seat : seats) mark_this_turn(location, seat, settled[2 * location + seat]);
    }
  }

  void read_waiting() {
    const int in_hand = static_cast<int>(board_.hand(view_.seat).size());
    for (const std::string_view word :
         at_most(rules_.is_simultaneous() ? set_.rules.hand_limit - in_hand : 0, "waiting")) {
      const Handle card = read_instance("waiting", word, Zone::hand, view_.seat);
      const Instance given = board_[card];
      if (given.at == 0 || board_.free_spots(set_.rules, first_location(given.at), view_.seat) == 0)
        return fields_.reject("waiting", "a card needs '@at=' and a location with a free spot");
      board_.keep_waiting(card, first_location(given.at));
    }
  }

  void read_details() {
    read_waiting();
    for (const auto& [name, zone] : open_piles) {
      for (const Seat seat : seats) read_pile(pile_key(name, seat), zone, seat, most_in_deck);
    }
    std::vector<std::string_view> sites = fields_.list("locations");
    if (sites.size() != locations.size()) fields_.reject("locations", "expected three");
    sites.resize(locations.size(), unknown_word);
    const std::vector<int> bonus = fields_.numbers("bonus", 6, -largest_power, largest_power);
    for (const Location location : locations) {
      if (const std::optional<CardId> site = set_.find_site(sites[location]))
        board_.put_site(set_, location, *site);
      else if (sites[location] != unknown_word)
        fields_.reject("locations", unknown("location", sites[location], set_.site_names()));
      for (const Seat seat : seats)
        board_.bonus[location][seat] = static_cast<std::int16_t>(bonus[2 * location + seat]);
    }
    board_.first = seats[fields_.number("first", 1, 2) - 1];
    for_each_purse_key([&](std::string_view key, auto member, int least, int most) {
      const std::vector<int> values = fields_.numbers(key, 2, least, most);
      for (const Seat seat : seats) board_.purses[seat].*member = values[seat];
    });
  }

  const VelmarRules& rules_;
  const CardSet& set_ = rules_.set();
  KeyedText fields_;
  View view_{};
  Board& board_ = view_.known.board;
};

}  // namespace

std::string VelmarRules::write_view(const View& view) const {
  return ViewWriter(*this, view).write();
}

Result<View> VelmarRules::read_view(std::string_view text) const {
  return ViewReader(*this, text).read();
}

}  // namespace ludex::velmar
