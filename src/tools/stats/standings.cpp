#include "tools/stats/standings.h"

#include <algorithm>
#include <cmath>

#include "base/rng.h"
#include "text/fields.h"
#include "text/unicode.h"

namespace ludex {

GameResult::GameResult(const Ruling& ruling, std::size_t place)
    : outcome(ruling.outcome()), tie_break(ruling.tie_break()) {
  const auto [hash, is_rare] = ruling.fingerprint();
  Rng mixer = Rng().fork(hash).fork(outcome.half_points(first_seat));
  if (!is_rare) {
    mixer = mixer.fork(place);
    for (const Tag& tag : ruling.header().tags) mixer = mixer.fork(hash_of_moves(tag.value));
  }
  identity = mixer.next();
}

std::size_t Standings::id_of(const std::string& key, std::string_view name) {
  const auto [entry, is_new] = ids_.try_emplace(key, players_.size());
  if (is_new) players_.push_back({.id = entry->second, .name = std::string(name)});
  return entry->second;
}

bool Standings::add(PerSeat<std::string_view> names, const GameResult& game) {
  const Outcome& outcome = game.outcome;
  const PerSeat<std::string> keys{name_key(names[first_seat]), name_key(names[second_seat])};
  if (outcome.ending == Ending::open) {
    ++left_out_.no_result;
    return false;
  }
  if (std::ranges::any_of(
          keys, [](const std::string& key) { return key.empty() || key == unknown_player; })) {
    ++left_out_.unknown_player;
    return false;
  }
  if (keys[first_seat] == keys[second_seat]) {
    ++left_out_.same_name;
    return false;
  }

  ++games_;
  const PerSeat<std::size_t> ids{id_of(keys[first_seat], names[first_seat]),
                                 id_of(keys[second_seat], names[second_seat])};
  const auto tally = [&](auto& totals, Seat seat) {
    if (outcome.winner) {
      ++(outcome.winner == seat ? totals.wins : totals.losses);
    } else {
      ++totals.draws;
    }
  };
  for (const Seat seat : seats) {
    Standing& player = players_[ids[seat]];
    tally(player, seat);
    player.tie_break += game.tie_break[seat];
    if (outcome.ending == Ending::forfeit && outcome.winner != seat) ++player.forfeits;
  }
  const auto [low, high] = std::minmax(ids[first_seat], ids[second_seat]);
  const Seat lows_seat = low == ids[first_seat] ? first_seat : second_seat;
  Met& met = pairings_.try_emplace({low, high}, Met{{low, high}, {low, high}}).first->second;
  tally(met.all, lows_seat);
  const std::uint64_t key = Rng().fork(game.identity).fork(ids[0]).fork(ids[1]).next();
  if (seen_.contains(key)) {
    ++copies_;
    return true;
  }
  if (seen_.size() < remembered_) seen_.insert(key);
  tally(met.distinct, lows_seat);
  return false;
}

Pairing Standings::between(std::size_t first, std::size_t second) const {
  const auto found = pairings_.find(std::minmax(first, second));
  if (found == pairings_.end()) return {first, second};
  const Pairing& kept = found->second.all;
  return kept.first == first ? kept : Pairing{first, second, kept.losses, kept.draws, kept.wins};
}

std::vector<Standing> Standings::ranked(RankBy order) const {
  std::vector<Pairing> pairings;
  pairings.reserve(pairings_.size());
  for (const auto& [ids, met] : pairings_)
    pairings.push_back(is_beyond_chance(copies_, games_) ? met.distinct : met.all);
  const std::vector<Rating> ratings = fit_ratings(players_.size(), pairings);
  std::vector<Standing> table = players_;
  for (Standing& player : table) player.rating = ratings[player.id];

  const auto merit = [&](const Standing& player) -> std::pair<double, double> {
    if (order == RankBy::points) return {player.points(), player.tie_break};
    return {-static_cast<double>(player.rating.group), std::round(player.rating.elo * 10)};
  };
  std::ranges::sort(table, [&](const Standing& a, const Standing& b) {
    return merit(a) != merit(b) ? merit(a) > merit(b) : a.name < b.name;
  });
  for (std::size_t place = 0; place < table.size(); ++place) {
    const bool shares = place > 0 && merit(table[place]) == merit(table[place - 1]);
    table[place].rank = shares ? table[place - 1].rank : place + 1;
  }
  return table;
}

std::vector<std::vector<std::string>> Standings::lookalikes() const {
  std::map<std::u32string, std::vector<std::string>> by_letters;
  for (const Standing& player : players_) {
    std::u32string letters = decompose(name_key(player.name));
    std::erase_if(letters, [](char32_t code) {
      return code >= 0x300 && code < 0x370;
    });  // the combining accents
    // Unicode does not take a stroke apart from its letter.
    for (char32_t& code : letters) {
      if (const std::size_t at = std::u32string_view(U"łøđı").find(code);
          at != std::u32string_view::npos)
        code = U"lodi"[at];
    }
    by_letters[letters].push_back(player.name);
  }
  std::vector<std::vector<std::string>> sets;
  for (auto& [letters, names] : by_letters) {
    if (names.size() > 1) sets.push_back(std::move(names));
  }
  return sets;
}

}  // namespace ludex
