#include "tools/arena/schedule.h"

namespace ludex::arena {

Schedule::Schedule(std::size_t bots, bool is_gauntlet, std::uint64_t games_a_pairing, Shard shard,
                   std::vector<LeagueKeys> league)
    : shard_(shard), league_(std::move(league)) {
  for (std::size_t first = 0; first < (is_gauntlet ? 1 : bots); ++first) {
    for (std::size_t second = first + 1; second < bots; ++second)
      pairings_.push_back({first, second});
  }
  for (std::size_t index = 0; index < pairings_.size() && !league_.empty(); ++index) {
    const auto [first, second] = pairings_[index];
    by_first_number_[first_number_of(league_[first].version, league_[second].version)] = index;
  }
  const std::uint64_t pairs = games_a_pairing / 2 * pairings_.size();
  // Taking a league's pairs in turn would move them between shards whenever a bot enters.
  for (std::uint64_t pair = 0; pair < pairs && !league_.empty(); ++pair) {
    if (in_whole(2 * pair).luck / 2 % shard.count == shard.number - 1)
      league_pairs_.push_back(pair);
  }
  size_ = league_.empty() ? shard.games_among(pairs) : 2 * league_pairs_.size();
}

Fixture Schedule::operator[](std::uint64_t index) const {
  const std::uint64_t pair = league_.empty() ? shard_.piece(index / 2) : league_pairs_[index / 2];
  return in_whole(2 * pair + index % 2);
}

Fixture Schedule::league_game(std::uint64_t number) const {
  const std::uint64_t place = number % most_league_games;
  const PerSeat<std::size_t>& bots = pairings_[by_first_number_.at(number - place)];
  return {number, place / 2, {bots[place % 2], bots[1 - place % 2]}, number};
}

Fixture Schedule::in_whole(std::uint64_t number) const {
  const std::uint64_t pair = number / 2;
  const std::uint64_t round = pair / pairings_.size();
  // Each round begins at some other pairing, or a shard could be left with only the slowest.
  const std::uint64_t turn = pair + Rng().fork(round).below(pairings_.size());
  const PerSeat<std::size_t>& bots = pairings_[turn % pairings_.size()];
  Fixture fixture{number, round, {bots[number % 2], bots[1 - number % 2]}, number};
  if (league_.empty()) return fixture;
  const LeagueKeys& first = league_[bots.front()];
  const LeagueKeys& second = league_[bots.back()];
  fixture.number = first_number_of(first.version, second.version) + 2 * round + number % 2;
  fixture.luck =
      first_number_of(first.name, second.name) / (most_league_games / 2) + 2 * round + number % 2;
  return fixture;
}

}  // namespace ludex::arena
