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

  void play(const Draw& draw) {
    for (const auto& [first, second] : draw.pairs) {
      const int result = static_cast<int>(luck.below(5)) / 2;
      sheet.rows.push_back({1, draw.round, {first, second}, {{result, 1}}});
      half_points[first] += result;
      half_points[second] += 2 - result;
      ++colours[first];
      --colours[second];
      EXPECT_TRUE(met.insert(std::minmax(first, second)).second) << first << ' ' << second;
    }
    if (!draw.bye) return;
    sheet.rows.push_back({1, draw.round, {*draw.bye, ""}});
    half_points[*draw.bye] += 2;
    EXPECT_TRUE(met.insert({"", *draw.bye}).second) << *draw.bye;
  }

  int gap(const std::string& first, const std::string& second) {
    const int difference = half_points[first] - half_points[second];
    return difference * difference;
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
      if (more) least = std::min(least.value_or(1 << 30), *more + gap(last, other));
    }
    return least;
  }

  [[nodiscard]] Names names() const {
    Names all;
    for (const Entrant& entrant : entrants) all.push_back(entrant.name);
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
  std::set<std::pair<std::string, std::string>> met;
};

TEST(Swiss, FindsTheClosestScoresOrThatThereIsNoRound) {
  for (std::uint64_t seed = 0; seed < 70; ++seed) {
    Event event(2 + seed % 9, seed);
    while (true) {
      const std::optional<int> least = event.least_gaps(event.names());
      const Result<Draw> draw = draw_round(event.sheet, event.entrants, System::swiss, seed);
      ASSERT_EQ(draw.has_value(), least.has_value()) << seed;
      if (!draw) break;
      int gaps = 0;
      for (const auto& [first, second] : draw->pairs) gaps += event.gap(first, second);
      EXPECT_TRUE(draw->bye || gaps == *least) << seed;
      event.play(*draw);
    }
  }
}

TEST(Swiss, BalancesColoursAndGivesTheByeToALowScore) {
  Event event(41, 1);
  for (int round = 1; round <= 7; ++round) {
    const Draw draw = draw_round(event.sheet, event.entrants, System::swiss, 1).value();
    const auto is_lower = [&](const Entrant& entrant) {
      return event.half_points[entrant.name] < event.half_points[*draw.bye];
    };
    EXPECT_LE(std::ranges::count_if(event.entrants, is_lower), 5);
    event.play(draw);
    EXPECT_LE(event.worst_colours(), 3);
  }
}

TEST(Swiss, TheSeedDecidesAmongEqualRounds) {
  const Event event(20, 1);
  const auto pairs = [&](std::uint64_t seed) {
    return draw_round(event.sheet, event.entrants, System::swiss, seed)->pairs;
  };
  EXPECT_EQ(pairs(1), pairs(1));
  EXPECT_NE(pairs(1), pairs(2));
}

int rounds_until_done(Event& event) {
  int rounds = 0;
  for (Result<Draw> draw; (draw = draw_round(event.sheet, event.entrants, System::round_robin, 1));
       ++rounds)
    event.play(*draw);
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
  for (int round = 1; round <= 3; ++round)
    event.play(draw_round(event.sheet, event.entrants, System::round_robin, 1).value());
  event.entrants[2] = {"Late"};
  EXPECT_LE(rounds_until_done(event), 8);
  for (const std::string& first : event.names()) {
    for (const std::string& second : event.names())
      EXPECT_EQ(event.met.contains({first, second}), first < second);
  }
}

}  // namespace
}  // namespace ludex::championship
