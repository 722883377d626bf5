#include "referee/selection.h"

#include <limits>

#include "text/fields.h"
#include "text/phrases.h"

namespace ludex {
namespace {

std::vector<std::string> result_words() {
  std::vector<std::string> words{"1", "2", "win", "loss", "tie", "draw"};
  for (const Ending ending : {Ending::played, Ending::resigned, Ending::timeout, Ending::forfeit,
                              Ending::recorded, Ending::open})
    words.emplace_back(name_of(ending));
  return words;
}

Result<std::pair<std::size_t, std::size_t>> parse_range(std::string_view text) {
  const std::size_t dash = text.find('-');
  const std::size_t first = parse_number(text.substr(0, dash)).value_or(0);
  const std::size_t last = text.ends_with('-') && dash == text.size() - 1
                               ? std::numeric_limits<std::size_t>::max()
                               : parse_number(text.substr(dash + 1)).value_or(0);
  if (first < 1 || last < first)
    return fail("--number: expected numbers from 1 up, as in 3,7-9,20-, not " + quote(text));
  return std::pair(first, last);
}

}  // namespace

Result<Selection> Selection::make(const SelectionWishes& wishes) {
  const std::vector<std::string>& players = wishes.players;
  std::string_view results = wishes.results;
  std::string_view numbers = wishes.numbers;
  Selection selection;
  selection.takes_all_ =
      players.empty() && results.empty() && numbers.empty() && wishes.years.empty();
  if (players.size() > 2) return fail("--player: a game has only two");
  for (const std::string& name : players) selection.players_.push_back(name_key(name));
  for (std::string_view word; !(word = take_field(results)).empty();) {
    if (std::ranges::count(result_words(), word) == 0)
      return fail(unknown("result", word, result_words()));
    if ((word == "win" || word == "loss") && players.empty())
      return fail("--result " + std::string(word) + " needs --player; 1 or 2 names a winning seat");
    selection.results_.emplace_back(word);
  }
  for (std::string_view word; !(word = take_field(numbers)).empty();) {
    const auto range = parse_range(word);
    if (!range) return Failure(range.error());
    selection.numbers_.push_back(*range);
  }
  return parse_colour(wishes.colour, !players.empty())
      .and_then([&](std::optional<Seat> colour) {
        return selection.colour_ = colour, Years::parse(wishes.years);
      })
      .map([&](Years years) { return selection.years_ = years, selection; });
}

bool Selection::takes_number(std::size_t number) const {
  return numbers_.empty() || std::ranges::any_of(numbers_, [&](const auto& range) {
           return range.first <= number && number <= range.second;
         });
}

bool Selection::takes(const Origin& origin, const Ruling& ruling) const {
  if (takes_all_) return true;
  const auto sits = [&](std::size_t named, Seat seat) {
    return named >= players_.size() || name_key(ruling.players()[seat]) == players_[named];
  };
  return takes_number(origin.number) && years_.has(year_in(ruling.header().tag("Date"))) &&
         std::ranges::any_of(seats, [&](Seat seat) {
           return colour_.value_or(seat) == seat && sits(0, seat) && sits(1, opponent(seat)) &&
                  has_result(ruling.outcome(), seat);
         });
}

bool Selection::has_result(const Outcome& outcome, Seat first_named) const {
  return results_.empty() || std::ranges::any_of(results_, [&](std::string_view word) {
           if (word == name_of(outcome.ending)) return true;
           if (!outcome.winner)
             return outcome.ending != Ending::open && (word == "tie" || word == "draw");
           return word == (outcome.winner == first_seat ? "1" : "2") ||
                  word == (outcome.winner == first_named ? "win" : "loss");
         });
}

PlayerFinder::PlayerFinder(std::vector<std::string> sought) : sought_(std::move(sought)) {
  for (const std::string& words : sought_) unmet_.push_back(name_key(words));
}

void PlayerFinder::on_verdict(const Origin& /*origin*/, const Ruling& ruling) {
  for (const std::string_view name : ruling.players()) {
    auto known = games_.find(name);
    if (known == games_.end()) {
      known = games_.emplace(name, 0).first;
      std::erase(unmet_, name_key(name));
    }
    ++known->second;
  }
}

Result<std::vector<std::string>> PlayerFinder::whole_names() const {
  std::map<std::string, std::size_t> indices;
  std::vector<Namesake> players;
  for (const auto& [name, games] : games_) {
    const auto [index, is_new] = indices.try_emplace(name_key(name), players.size());
    if (is_new) players.push_back({name, 0});
    players[index->second].games += games;
  }
  std::vector<std::string> names = sought_;
  for (std::string& name : names) {
    const Result<std::optional<std::size_t>> found = find_player(name, players);
    if (!found) return fail("--player: " + found.error().message);
    if (*found) name = players[**found].name;
  }
  return names;
}

}  // namespace ludex
