#include "tools/championship/draw.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "base/rng.h"

namespace ludex::championship {
namespace {

using Names = std::vector<std::string>;

/// An event with random results, and what plain counting makes of it.
struct Event {
  Event(std::size_t size, std::uint64_t seed) : luck(seed, "results") {
    while (entrants.size() < size) entrants.push_back({"P" + std::to_string(entrants.size())});
  }

  Result<Draw> draw(System system, std::uint64_t seed = 1) {
    sheet.entrants = entrants;
    sheet.settings.system = system;
    sheet.settings.seed = seed;
    return draw_round(sheet);
  }

  /// Whether one more game with this colour makes three running, or three more than of the other.
  bool is_too_many(const std::string& name, char colour) {
    const std::string all = history[name] + colour;
    return all.ends_with(std::string(3, colour)) ||
           2 * std::ranges::count(all, colour) - std::ssize(all) >= 3;
  }

  int breaches(const std::string& black, const std::string& white) {
    if (black.empty() || white.empty()) return 0;
    return (is_too_many(black, 'B') ? 1 : 0) + (is_too_many(white, 'W') ? 1 : 0);
  }

  /// Whether these, of whom "" is the bye, can be paired without a breach, and all then go on for
  /// `later` rounds with any colours.
  bool can_pair(Names left, int later, bool minds_colours = true) {
    if (left.empty()) return later == 0 || can_pair(names(), later - 1, false);
    const std::string last = left.back();
    left.pop_back();
    return std::ranges::any_of(left, [&](const std::string& other) {
      if (minds_colours && breaches(last, other) > 0 && breaches(other, last) > 0) return false;
      if (!met.insert(std::minmax(last, other)).second) return false;
      Names rest = left;
      std::erase(rest, other);
      const bool can = can_pair(rest, later, minds_colours);
      met.erase(std::minmax(last, other));
      return can;
    });
  }

  void play(const Draw& draw) {
    for (const auto& [first, second] : draw.pairs) {
      const int result = static_cast<int>(luck.below(5)) / 2;
      sheet.rows.push_back({1, draw.round, {first, second}, {{result, 1}}});
      half_points[first] += result;
      half_points[second] += 2 - result;
      history[first] += 'B';
      history[second] += 'W';
      ++colours[first];
      --colours[second];
      EXPECT_TRUE(met.insert(std::minmax(first, second)).second) << first << ' ' << second;
    }
    if (!draw.bye) return;
    sheet.rows.push_back({1, draw.round, {*draw.bye, ""}});
    half_points[*draw.bye] += 2;
    EXPECT_TRUE(met.insert({"", *draw.bye}).second) << *draw.bye;
  }

  /// A breach of the limits on colours outweighs any gaps in points.
  int cost(const std::string& first, const std::string& second) {
    const int difference = half_points[first] - half_points[second];
    return 10000 * breaches(first, second) + difference * difference;
  }

  /// Over every way to pair these, of whom "" is the bye.
  std::optional<int> least_gaps(Names names) {
    if (names.empty()) return 0;
    const std::string last = names.back();
    names.pop_back();
    std::optional<int> least;
    for (const std::string& other : names) {
      Names rest = names;
      std::erase(rest, other);
      const auto more = met.contains(std::minmax(last, other)) ? std::nullopt : least_gaps(rest);
      if (more)
        least = std::min(least.value_or(1 << 30),
                         *more + std::min(cost(last, other), cost(other, last)));
    }
    return least;
  }

  [[nodiscard]] Names names() const {
    Names all;
    for (const Entrant& entrant : entrants) {
      if (!entrant.has_withdrawn) all.push_back(entrant.name);
    }
    if (all.size() % 2 == 1) all.emplace_back();
    return all;
  }

  [[nodiscard]] int worst_colours() const {
    int worst = 0;
    for (const auto& [name, balance] : colours) worst = std::max(worst, std::abs(balance));
    return worst;
  }

  Rng luck;
  std::vector<Entrant> entrants;
  Sheet sheet;
  std::map<std::string, int> half_points;
  std::map<std::string, int> colours;
  std::map<std::string, std::string> history;
  std::set<std::pair<std::string, std::string>> met;
};

TEST(Swiss, FindsTheClosestScoresOrThatThereIsNoRound) {
  for (std::uint64_t seed = 0; seed < 70; ++seed) {
    Event event(2 + seed % 9, seed);
    while (true) {
      const std::optional<int> least = event.least_gaps(event.names());
      const Result<Draw> draw = event.draw(System::swiss, seed);
      ASSERT_EQ(draw.has_value(), least.has_value()) << seed;
      if (!draw) break;
      int gaps = 0;
      for (const auto& [first, second] : draw->pairs) gaps += event.cost(first, second);
      EXPECT_TRUE(draw->bye || gaps == *least) << seed;
      event.play(*draw);
    }
  }
}

TEST(Swiss, BalancesColoursAndGivesTheByeToALowScore) {
  Event event(41, 1);
  for (int round = 1; round <= 7; ++round) {
    const Draw draw = event.draw(System::swiss).value();
    const auto is_lower = [&](const Entrant& entrant) {
      return event.half_points[entrant.name] < event.half_points[*draw.bye];
    };
    EXPECT_LE(std::ranges::count_if(event.entrants, is_lower), 5);
    event.play(draw);
    EXPECT_LE(event.worst_colours(), 2);
  }
}

TEST(Swiss, TheSeedDecidesAmongEqualRounds) {
  Event event(20, 1);
  const auto pairs = [&](std::uint64_t seed) { return event.draw(System::swiss, seed)->pairs; };
  EXPECT_EQ(pairs(1), pairs(1));
  EXPECT_NE(pairs(1), pairs(2));
}

/// Plays a round, and holds it against the rules. A rule may give way only if no pairing keeps it.
void check_round(Event& event, int later) {
  const Result<Draw> draw = event.draw(System::swiss);
  ASSERT_TRUE(draw) << draw.error().message;
  std::multiset<std::string> drawn;
  if (draw->bye) drawn = {*draw->bye, ""};
  int breaches = 0;
  for (const auto& [black, white] : draw->pairs) {
    drawn.insert({black, white});
    breaches += event.breaches(black, white);
  }
  const Names names = event.names();
  EXPECT_EQ(drawn, std::multiset(names.begin(), names.end()));
  EXPECT_FALSE(breaches > 0 && event.can_pair(names, later));
  event.play(*draw);
}

// The suite's share is small. LUDEX_EVENTS=200 plays every size twice.
TEST(Swiss, EventsWithLateEntriesAndWithdrawalsBreakNoRule) {
  const char* const wish = std::getenv("LUDEX_EVENTS");
  const std::size_t events = wish != nullptr ? std::stoul(wish) : 24;
  for (std::size_t seed = 0; seed < events; ++seed) {
    SCOPED_TRACE(seed);
    const std::size_t size = 5 + (wish != nullptr || seed < 20 ? seed : 19 * seed) % 96;
    Event event(size, seed);
    for (Entrant& entrant : event.entrants) {
      entrant.rating = static_cast<int>(event.luck.below(2500));
      entrant.country = std::to_string(event.luck.below(4));
    }
    const int rounds = event.sheet.settings.rounds = std::min(static_cast<int>(size) - 2, 11);
    for (int round = 1; round <= rounds; ++round) {
      if (round == 2 || (round == 3 && seed % 2 == 0))
        event.entrants.push_back({"Late" + std::to_string(round)});
      if (round == 3 || (round == 6 && size > 15))
        event.entrants[event.luck.below(size)].has_withdrawn = true;
      check_round(event, rounds - round);
    }
  }
}

TEST(Swiss, KeepsTheAnnouncedRoundsPossible) {
  for (std::size_t seed = 0; seed < 40; ++seed) {
    Event event(seed < 20 ? 6 : 5 + seed % 10, seed);
    const int rounds = event.sheet.settings.rounds = static_cast<int>(event.names().size()) - 1;
    for (int round = 1; round <= rounds; ++round) event.play(event.draw(System::swiss).value());
    EXPECT_THAT(event.draw(System::swiss).error().message, testing::HasSubstr("the event is over"));
  }
}

TEST(Swiss, SeedsTheFirstRoundAndKeepsCompatriotsApart) {
  Event event(7, 1);
  for (int place = 0; place < 7; ++place) event.entrants[place].rating = 2000 - place;
  const auto boards = [&] {
    const Draw draw = event.draw(System::swiss).value();
    std::string text;
    for (const auto& [black, white] : draw.pairs)
      text += std::min(black, white) + std::max(black, white) + ' ';
    return text + *draw.bye;
  };
  EXPECT_EQ(boards(), "P0P3 P1P4 P2P5 P6");
  event.entrants[0].country = event.entrants[3].country = "FRA";
  EXPECT_EQ(boards(), "P0P4 P1P3 P2P5 P6");
}

TEST(RoundRobin, ADoubleOneGivesEachPairBothColours) {
  for (std::size_t size = 2; size <= 12; ++size) {
    Event event(size, size);
    const std::size_t places = event.names().size();
    std::set<PerSeat<std::string>> games;
    for (std::size_t round = 0; round < 2 * (places - 1); ++round) {
      if (round == places - 1) event.met.clear();
      const Draw draw = event.draw(System::double_round_robin).value();
      for (const auto& [black, white] : draw.pairs)
        EXPECT_TRUE(size < 5 || event.breaches(black, white) == 0) << size;
      games.insert(draw.pairs.begin(), draw.pairs.end());
      event.play(draw);
    }
    EXPECT_EQ(games.size(), size * (size - 1));
    EXPECT_FALSE(event.draw(System::double_round_robin));
  }
}

int rounds_until_done(Event& event) {
  int rounds = 0;
  for (Result<Draw> draw; (draw = event.draw(System::round_robin)); ++rounds) event.play(*draw);
  return rounds;
}

TEST(RoundRobin, TakesTheFewestRoundsWithEvenColours) {
  for (std::size_t size = 2; size <= 17; ++size) {
    Event event(size, size);
    const std::size_t places = size + size % 2;
    EXPECT_EQ(rounds_until_done(event), places - 1);
    EXPECT_EQ(event.met.size(), places * (places - 1) / 2);
    EXPECT_LE(event.worst_colours(), 1);
  }
}

TEST(RoundRobin, ALateEntrantMeetsEveryoneWhoStays) {
  Event event(8, 1);
  for (int round = 1; round <= 3; ++round) event.play(event.draw(System::round_robin).value());
  event.entrants[2] = {"Late"};
  EXPECT_LE(rounds_until_done(event), 8);
  for (const std::string& first : event.names()) {
    for (const std::string& second : event.names())
      EXPECT_EQ(event.met.contains({first, second}), first < second);
  }
}

}  // namespace
}  // namespace ludex::championship
