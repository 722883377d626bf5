#include "games/othello/study/archive.h"

#include <fmt/core.h>

#include <ranges>

#include "games/othello/record/ruling.h"
#include "games/othello/rules/symmetry.h"
#include "text/fields.h"
#include "text/phrases.h"

namespace ludex::othello {
namespace {

std::uint32_t short_key(const Position& position) {
  return static_cast<std::uint32_t>(key_of(position)) | 1;
}

int discs_on(const Position& position) { return 64 - count(position.board.empty()); }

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
  if (games_.size() + record.variations.size() >= most_games)
    return fail(fmt::format("an archive holds at most {} games", most_games));

  const Outcome outcome = ruling.outcome();
  const PerSeat<std::int64_t> score = ruling.tie_break();
  ArchivedGame played{
      {record.start, record.moves},
      {number_of(record.players[black]), number_of(record.players[white])},
      number_of(record.header.tag("Event")),
      number_of(file),
      static_cast<std::uint32_t>(number),
      static_cast<std::uint16_t>(year_in(record.header.tag("Date"))),
      {static_cast<std::uint8_t>(score[black]), static_cast<std::uint8_t>(score[white])},
      outcome.winner,
      outcome.ending != Ending::open,
      static_cast<std::uint8_t>(std::min(imposed_moves(record).value_or(0), record.moves.size()))};
  for (const ArchivedGame::Name player : played.players) ++games_played_[player];
  index(played, 0);
  // A variation counts from where it leaves the lines before it, and has no result.
  ArchivedGame variation = played;
  variation.winner.reset();
  variation.has_result = false;
  variation.is_variation = true;
  for (const Moves& line : record.variations) {
    const Moves& before = games_.back().line.moves;
    const std::size_t shared = std::ranges::mismatch(line, before).in1 - line.begin();
    variation.line.moves = line;
    if (shared < line.size()) index(variation, shared);
  }
  return {};
}

void Archive::index(const ArchivedGame& game, std::size_t skipped) {
  games_.push_back(game);
  for (std::vector<Key>& keys : keys_) keys.push_back(0);
  Position position = game.line.at(skipped);
  int discs = discs_on(position);
  for (const Square move : game.line.moves | std::views::drop(skipped)) {
    // A move that flips nothing is the other side's, after a pass.
    Bitboard flips = position.board.flips(move);
    if (flips == 0) flips = (position = position.after_pass()).board.flips(move);
    keys_[discs++].back() = short_key(position);
    position = {position.board.after(move, flips), opponent(position.mover)};
  }
  keys_[discs].back() = short_key(position.after_forced_pass());
}

std::vector<Namesake> Archive::players() const {
  std::vector<Namesake> players;
  players.reserve(names_.size());
  for (std::size_t name = 0; name < names_.size(); ++name)
    players.push_back({names_[name], games_played_[name]});
  return players;
}

std::vector<std::string_view> Archive::players_named(std::string_view words) const {
  constexpr std::size_t most = 12;
  std::vector<std::string_view> names;
  for (const std::size_t name : namesakes_of(words, players())) {
    if (names.size() < most) names.emplace_back(names_[name]);
  }
  return names;
}

Result<ArchiveFilter> Archive::filter(const ArchiveWishes& wishes) const {
  ArchiveFilter filter;
  if (!trim(wishes.player).empty()) {
    const Result<std::optional<std::size_t>> player = find_player(wishes.player, players());
    if (!player) return Failure(player.error());
    if (!*player) return fail("no player's name has " + quote(wishes.player));
    filter.player = **player;
  }
  return parse_colour(wishes.colour, filter.player.has_value())
      .and_then([&](std::optional<Seat> colour) {
        return filter.colour = colour, Years::parse(wishes.years);
      })
      .map([&](Years years) { return filter.years = years, filter; });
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
