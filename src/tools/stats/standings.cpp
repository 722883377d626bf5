#include "tools/stats/standings.h"

#include <algorithm>
#include <cmath>

#include "base/rng.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex {
namespace {

double quotient_of(const std::vector<QuotientTerm>& terms, double constant) {
  // Discs and points are summed apart and exactly, so that equal quotients come out equal.
  double discs = 0;
  double points = 0;
  for (const QuotientTerm& term : terms) {
    discs += term.discs;
    points += term.points;
  }
  return std::round(100 * (discs + constant * points)) / 100;
}

}  // namespace

GameResult::GameResult(const Ruling& ruling, std::size_t place)
    : outcome(ruling.outcome()),
      tie_break(ruling.tie_break()),
      round(parse_number(ruling.header().tag("Round")).value_or(0)) {
  const Fingerprint print = ruling.fingerprint();
  is_rare = print.is_rare;
  Rng mixer = Rng().fork(print.hash).fork(outcome.half_points(first_seat));
  if (!is_rare) {
    for (const Tag& tag : ruling.header().tags) mixer = mixer.fork(hash_of_moves(tag.value));
  }
  play = mixer.next();
  identity = is_rare ? play : mixer.fork(place).next();
}

GameResult::GameResult(const Outcome& its_outcome, int its_round, std::size_t place)
    : outcome(its_outcome), tie_break(outcome.score), identity(place), round(its_round) {}

void Standings::list(const ListedGame& game) {
  if (listed_.size() <= most_listed) listed_.push_back(game);
}

void Standings::add_bye(std::string_view name, int round, int score) {
  const std::size_t id = id_of(name_key(name), name);
  attend(name_key(name), round);
  ++players_[id].byes;
  players_[id].tie_break += score;
  list({round, {id, id}, {score, 0}, first_seat});
}

void Standings::attend(const std::string& key, int round) {
  if (brightwell_) rounds_attended_[key].insert(round);
}

void Standings::withdraw(std::string_view name) { withdrawn_.insert(name_key(name)); }

void Standings::fit_constant(int announced_rounds) {
  if (!brightwell_) return;
  auto rounds = std::max<std::int64_t>({announced_rounds, std::ssize(rounds_with_results_), 1});
  for (const Standing& player : players_) rounds = std::max(rounds, player.games() + player.byes);
  brightwell_ = 64.0 / static_cast<double>(rounds);
}

void Standings::set_play_offs(std::vector<PlayOff> games, const std::vector<std::string>& top) {
  play_offs_ = std::move(games);
  for (std::size_t place = 0; place < top.size(); ++place) {
    if (const auto found = ids_.find(name_key(top[place])); found != ids_.end())
      top_[found->second] = top.size() - place;
  }
}

void Standings::drop_tie_break() {
  brightwell_.reset();
  for (Standing& player : players_) player.tie_break = 0;
}

std::vector<std::vector<QuotientTerm>> Standings::quotient_terms() const {
  using enum QuotientTerm::Kind;
  // As in PAPP, a constant of 0 leaves the discs alone to decide.
  if (brightwell_.value_or(0) == 0) return {};
  std::vector<std::vector<QuotientTerm>> terms(players_.size());
  const auto add_unplayed = [&](std::size_t own, QuotientTerm::Kind kind, std::size_t other,
                                std::int64_t rounds) {
    if (rounds > 0)
      terms[own].push_back({kind, other, rounds, 32.0 * rounds, rounds * players_[own].points()});
  };
  std::vector<bool> has_withdrawn(players_.size());
  for (const auto& [key, id] : ids_) {
    has_withdrawn[id] = withdrawn_.contains(key);
    const std::set<int>& attended = rounds_attended_.at(key);
    add_unplayed(id, bye, id, players_[id].byes);
    add_unplayed(id, missed, id, std::ranges::count_if(rounds_with_results_, [&](int round) {
                   return !attended.contains(round);
                 }));
  }
  for (const auto& [ids, met] : pairings_) {
    const std::array both{ids.first, ids.second};
    const std::int64_t games = met.all.games();
    for (const std::size_t side : {0, 1}) {
      const std::size_t own = both[side];
      const std::size_t other = both[1 - side];
      if (has_withdrawn[other]) {
        add_unplayed(own, withdrawn, other, games);
      } else {
        terms[own].push_back({played, other, games, static_cast<double>(met.scores[side]),
                              games * players_[other].points()});
      }
    }
  }
  return terms;
}

std::size_t Standings::id_of(const std::string& key, std::string_view name) {
  const auto [entry, is_new] = ids_.try_emplace(key, players_.size());
  if (is_new) players_.push_back({.id = entry->second, .name = std::string(name)});
  return entry->second;
}

void Standings::add(PerSeat<std::string_view> names, const GameResult& game) {
  const Outcome& outcome = game.outcome;
  const PerSeat<std::string> keys{name_key(names[first_seat]), name_key(names[second_seat])};
  for (const std::string& key : keys) attend(key, game.round);
  if (outcome.ending == Ending::open) {
    ++left_out_.no_result;
    return;
  }
  if (std::ranges::any_of(
          keys, [](const std::string& key) { return key.empty() || key == unknown_player; })) {
    ++left_out_.unknown_player;
    return;
  }
  if (keys[first_seat] == keys[second_seat]) {
    ++left_out_.same_name;
    return;
  }

  ++games_;
  if (brightwell_ && game.round > 0) rounds_with_results_.insert(game.round);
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
  met.scores[0] += game.tie_break[lows_seat];
  met.scores[1] += game.tie_break[opponent(lows_seat)];
  list({game.round, ids, game.tie_break, outcome.winner});
  const std::uint64_t key = Rng().fork(game.identity).fork(ids[0]).fork(ids[1]).next();
  if (seen_.contains(key)) {
    ++repeats_;
    return;
  }
  if (seen_.size() < most_remembered) seen_.insert(key);
  tally(met.distinct, lows_seat);
}

bool Standings::is_even() const {
  std::set<std::int64_t> counts;
  for (const auto& [ids, met] : pairings_) counts.insert(met.all.games());
  return counts.size() <= 1 && 2 * pairings_.size() == players_.size() * (players_.size() - 1);
}

Pairing Standings::between(std::size_t first, std::size_t second) const {
  const auto found = pairings_.find(std::minmax(first, second));
  if (found == pairings_.end()) return {first, second};
  const Pairing& kept = found->second.all;
  return kept.first == first ? kept : Pairing{first, second, kept.losses, kept.draws, kept.wins};
}

Status Standings::set_anchor(std::string_view name, double elo) {
  const auto known = ids_.find(name_key(name));
  if (known == ids_.end() || players_[known->second].games() == 0)
    return fail(quote(name) + " has no game that counts, and so cannot anchor the ratings");
  anchor_ = {known->second, elo};
  return {};
}

std::vector<Standing> Standings::ranked(RankBy order) const {
  std::vector<Pairing> pairings;
  pairings.reserve(pairings_.size());
  for (const auto& [ids, met] : pairings_)
    pairings.push_back(is_beyond_chance(repeats_, games_) ? met.distinct : met.all);
  const std::vector<Rating> ratings = fit_ratings(players_.size(), pairings, anchor_);
  std::vector<Standing> table = players_;
  for (Standing& player : table) player.rating = ratings[player.id];
  const std::vector<std::vector<QuotientTerm>> terms = quotient_terms();
  for (std::size_t id = 0; id < terms.size(); ++id)
    table[id].tie_break = quotient_of(terms[id], *brightwell_);

  const auto merit = [&](const Standing& player) -> std::tuple<double, double, double, double> {
    if (order == RankBy::points) {
      const double placing = top_.contains(player.id) ? static_cast<double>(top_.at(player.id)) : 0;
      return {placing, player.points(), player.tie_break, score_of(player.id)};
    }
    return {-static_cast<double>(player.rating.group), std::round(player.rating.elo * 10), 0, 0};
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
