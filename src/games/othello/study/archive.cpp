#include "games/othello/study/archive.h"

#include <fmt/core.h>

#include <ranges>

#include "games/othello/record/ruling.h"
#include "games/othello/rules/symmetry.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/search.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

std::uint32_t short_key(const Position& position) {
  return static_cast<std::uint32_t>(key_of(position)) | 1;
}

int discs_on(const Position& position) { return 64 - count(position.board.empty()); }

/// The first four digits in a row, or 0.
std::uint16_t year_in(std::string_view date) {
  for (std::string_view digits; !date.empty();
       date.remove_prefix(std::min(digits.size() + 1, date.size()))) {
    digits = date.substr(0, date.find_first_not_of("0123456789"));
    if (digits.size() == 4) return parse_number(digits).value_or(0);
  }
  return 0;
}

Status read_years(std::string_view text, ArchiveFilter& filter) {
  const std::string plain = replace_all(text, "–", "-");
  const std::size_t dash = plain.find('-');
  const auto year = [](std::string_view part, int usual) {
    return trim(part).empty() ? usual : parse_number(trim(part)).value_or(-1);
  };
  filter.first_year = year(plain.substr(0, dash), 1);
  filter.last_year = year(plain.substr(dash + 1), filter.last_year);
  if (filter.first_year >= 0 && filter.first_year <= filter.last_year) return {};
  return fail("the years are given as 2015, 2010-2019 or 2010-, not as " + quote(text));
}

}  // namespace

ArchivedGame::Name Archive::number_of(std::string_view name) {
  const auto [spelling, is_new_spelling] = spellings_.try_emplace(std::string(name));
  if (!is_new_spelling) return spelling->second;
  const auto [found, is_new] = numbers_.try_emplace(name_key(name), names_.size());
  if (is_new) {
    names_.emplace_back(name);
    games_played_.push_back(0);
  }
  return spelling->second = found->second;
}

Status Archive::add(const Ruling& ruling, std::string_view file, std::size_t number) {
  const auto* game = ruling_as<OthelloRuling>(ruling);
  if (game == nullptr) return fail(fmt::format("{} is not Othello", ruling.game()));
  const OthelloRecord& record = game->record();
  if (record.anti) return fail("in an anti game the fewer discs win");
  if (games_.size() == most_games)
    return fail(fmt::format("an archive holds at most {} games", most_games));

  const Outcome outcome = ruling.outcome();
  const PerSeat<std::int64_t> score = ruling.tie_break();
  games_.push_back(
      {{record.start, record.moves},
       {number_of(record.players[black]), number_of(record.players[white])},
       number_of(record.header.tag("Event")),
       number_of(file),
       static_cast<std::uint32_t>(number),
       year_in(record.header.tag("Date")),
       {static_cast<std::uint8_t>(score[black]), static_cast<std::uint8_t>(score[white])},
       outcome.winner,
       outcome.ending != Ending::open});
  for (const ArchivedGame::Name player : games_.back().players) ++games_played_[player];

  for (std::vector<Key>& keys : keys_) keys.push_back(0);
  Position position = record.start;
  int discs = discs_on(position);
  for (const Square move : record.moves) {
    // A move that flips nothing is the other side's, after a pass.
    Bitboard flips = position.board.flips(move);
    if (flips == 0) flips = (position = position.after_pass()).board.flips(move);
    keys_[discs++].back() = short_key(position);
    position = {position.board.after(move, flips), opponent(position.mover)};
  }
  keys_[discs].back() = short_key(position.after_forced_pass());
  return {};
}

Result<ArchivedGame::Name> Archive::find_player(std::string_view words) const {
  if (const auto same = numbers_.find(name_key(words));
      same != numbers_.end() && games_played_[same->second] > 0)
    return same->second;
  const SearchWords sought(words);
  std::vector<ArchivedGame::Name> found;
  for (ArchivedGame::Name name = 0; name < names_.size(); ++name) {
    if (games_played_[name] == 0 || !sought.are_in(names_[name])) continue;
    if (sought.are_all_of(names_[name])) return name;
    found.push_back(name);
  }
  if (found.size() == 1) return found.front();
  if (found.empty()) return fail("no player's name has " + quote(words));
  std::ranges::sort(found, std::greater(), [&](auto name) { return games_played_[name]; });
  constexpr std::size_t most_named = 5;
  std::vector<std::string> names;
  for (const auto name : found | std::views::take(most_named)) names.push_back(quote(names_[name]));
  if (found.size() > most_named) names.push_back(counted(found.size() - most_named, "other"));
  return fail(fmt::format("{} may be {}", quote(words), listed(names, "or")));
}

Result<ArchiveFilter> Archive::filter(const ArchiveWishes& wishes) const {
  ArchiveFilter filter;
  if (!trim(wishes.player).empty()) {
    const Result<ArchivedGame::Name> player = find_player(wishes.player);
    if (!player) return Failure(player.error());
    filter.player = *player;
  }
  if (const std::string colour = fold(wishes.colour); !colour.empty()) {
    if (colour != "black" && colour != "white")
      return fail(unknown("colour", colour, {"black", "white"}));
    if (!filter.player) return fail("a colour is that of a player; name one");
    filter.colour = colour == "black" ? black : white;
  }
  if (trim(wishes.years).empty()) return filter;
  return read_years(wishes.years, filter).map([&] { return filter; });
}

std::vector<Archive::Branch> Archive::branches(const Position& position,
                                               const ArchiveFilter& filter) const {
  std::vector<Branch> branches{{pass}};
  std::vector<Key> next_keys{0};
  const auto key_after = [&](Square move) {
    return short_key(position.after(move).after_forced_pass());
  };
  for (Bitboard moves = position.board.moves(); moves != 0;) {
    next_keys.push_back(key_after(branches.emplace_back(Branch{take_first(moves)}).move));
  }
  const Key key = short_key(position);
  const int discs = discs_on(position);
  for (std::size_t index = 0; index < games_.size(); ++index) {
    const ArchivedGame& game = games_[index];
    if (keys_[discs][index] != key || !filter.takes(game)) continue;
    const std::size_t next =
        std::ranges::find(next_keys, keys_[discs + 1][index]) - next_keys.begin();
    const bool is_chance =
        next == branches.size() || (next == 0 && key_of(game.line.end()) != key_of(position));
    if (!is_chance) branches[next].games.push_back(&game);
  }
  std::erase_if(branches, [](const Branch& branch) { return branch.games.empty(); });
  // Of moves that mirror each other, the one to name is the one that records have.
  for (Branch& branch : branches) {
    if (branch.move == pass) continue;
    const ArchivedGame& first = *branch.games.front();
    const Square recorded = first.line.moves[moves_before(first, position)];
    if (contains(position.board.moves(), recorded) && key_after(recorded) == key_after(branch.move))
      branch.move = recorded;
  }
  std::ranges::stable_sort(branches, std::greater(),
                           [](const Branch& branch) { return branch.games.size(); });
  return branches;
}

StudyLine turned_to(const ArchivedGame& game, const Position& position) {
  const Board own = game.line.at(moves_before(game, position)).board;
  StudyLine line = game.line;
  for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
    if (transformed(own, symmetry) != position.board ||
        transformed(line.start.board, symmetry) != line.start.board)
      continue;
    for (Square& move : line.moves) move = transformed(move, symmetry);
    break;
  }
  return line;
}

}  // namespace ludex::othello
