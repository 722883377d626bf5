#include "games/othello/study/report.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <set>

#include "games/othello/minimax.h"
#include "games/othello/reference.h"
#include "games/othello/rules/notation.h"
#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

using nlohmann::json;

bool are_adjacent(int one, int other) {
  return std::max(std::abs(one / 8 - other / 8), std::abs(one % 8 - other % 8)) == 1;
}

/// The kinds of mistake as docs/engine.md tells them.
struct PlainCoach {
  static constexpr std::array corners{0, 7, 56, 63};

  static bool is_corner(int square) { return std::ranges::count(corners, square) > 0; }

  static bool is_safe(const PlainOthello& game, int square) {
    return std::ranges::none_of(corners, [&](int corner) {
      return game.cells[corner] == '-' && are_adjacent(corner, square);
    });
  }

  static std::vector<int> safe_moves(const PlainOthello& game) {
    std::vector<int> moves = game.moves();
    std::erase_if(moves, [&](int move) { return !is_safe(game, move); });
    return moves;
  }

  static bool runs_short(const PlainOthello& next) {
    return std::ranges::any_of(
        safe_moves(next), [&](int reply) { return safe_moves(next.after(reply)).size() <= 2; });
  }

  /// It fills the region as it counts.
  static int region(std::string& cells, int square) {
    int size = 1;
    cells[square] = '#';
    for (int other = 0; other < 64; ++other) {
      if (cells[other] == '-' && are_adjacent(square, other)) size += region(cells, other);
    }
    return size;
  }

  static bool is_odd(std::string cells, int square) { return region(cells, square) % 2 == 1; }

  static std::string kind(const PlainOthello& game, int played, int better) {
    const PlainOthello bad = game.after(played);
    const PlainOthello good = game.after(better);
    if (!is_corner(better) && std::ranges::count_if(bad.moves(), is_corner) >
                                  std::ranges::count_if(good.moves(), is_corner))
      return "corner_given";
    if (is_corner(played) != is_corner(better))
      return is_corner(better) ? "corner_missed" : "corner_rushed";
    const bool is_late = game.count('-') <= 16;
    if (is_late && !is_odd(game.cells, played) && is_odd(game.cells, better)) return "parity";
    if (!is_safe(game, played) && is_safe(game, better)) return "beside_corner";
    if (!is_late && runs_short(bad) && !runs_short(good)) return "out_of_moves";
    return safe_moves(bad).size() >= safe_moves(good).size() + 2 ? "moves_given" : "";
  }
};

TEST(MistakeKinds, AreWhatTheirRulesSay) {
  Rng rng(1, "kinds");
  std::set<std::string> seen;
  for (int round = 0; round < 12; ++round) {
    for (PlainOthello game = PlainOthello::start('a'); game.play_random(rng) >= 0;) {
      const std::vector<int> moves = game.moves();
      if (moves.size() < 2) continue;
      const int played = moves[rng.below(moves.size())];
      const int better = moves[rng.below(moves.size())];
      const othello::MistakeKind* kind = kind_of_mistake(
          game.board(), static_cast<othello::Square>(played), static_cast<othello::Square>(better));
      const std::string expected = PlainCoach::kind(game, played, better);
      ASSERT_EQ(kind != nullptr ? kind->id : "", expected) << game.cells << game.mover << played;
      seen.insert(expected);
    }
  }
  EXPECT_EQ(seen.size(), othello::mistake_kinds().size() + 1);
}

/// Each mistake is a move's number and the discs that it lost.
othello::PlayersGame game_with(const char* moves, Seat seat, int year,
                               std::initializer_list<std::pair<std::size_t, int>> mistakes) {
  othello::PlayersGame game{{othello::StudyLine::parse(moves).value()}, seat, year, moves};
  for (const auto& [number, discs] : mistakes) {
    const othello::StudyLine& line = game.inquiry.line;
    othello::Bitboard others =
        line.at(number - 1).board.moves() & ~othello::bit(line.moves[number - 1]);
    game.mistakes.push_back(
        {number - 1, othello::take_first(others), 0, discs * othello::one_disc});
  }
  return game;
}

TEST(PlayersReport, SumsOnlyThePlayersMistakesAndKnowsAMirrorImage) {
  const std::vector games{game_with("f5f4e3f6d3", othello::white, 2020, {{2, 6}, {3, 50}, {4, 9}}),
                          game_with("e6d6c5", othello::white, 2019, {{2, 6}}),
                          game_with("f5d6c3d3c4", othello::black, 0, {{2, 50}, {5, 3}})};
  const othello::Report report(games);
  const auto told = [](const std::vector<othello::Report::Part>& parts) {
    std::string text;
    for (const othello::Report::Part& part : parts)
      text +=
          fmt::format("{} {} {} {};", part.name, part.games, part.mistakes, part.discs_a_game());
    return text;
  };
  EXPECT_EQ(told(report.phases), "Opening 3 4 8;");
  EXPECT_EQ(told(report.colours), "Black 1 1 3;White 2 3 10.5;");
  EXPECT_EQ(told(report.openings), "Parallel 2 3 10.5;Tiger 1 1 3;");
  EXPECT_EQ(told(report.years), "2019 1 1 6;2020 1 2 15;Undated 1 1 3;");
  std::string lessons;
  for (const othello::Report::Lesson& lesson : report.lessons)
    lessons += fmt::format("{} {} {};", lesson.game->year, lesson.mistake->at + 1, lesson.times);
  EXPECT_EQ(lessons, "2020 2 2;2020 4 1;0 5 1;");
}

/// Random games between Ann and Bob, and what she loses in their last eight moves.
struct AnnsGames {
  explicit AnnsGames(int count) {
    Rng rng(2, "report");
    for (int index = 0; index < count; ++index) {
      text += fmt::format("\n[{} \"Ann\"]\n[{} \"Bob\"]\n", index % 2 == 0 ? "Black" : "White",
                          index % 2 == 0 ? "White" : "Black");
      PlainOthello game = PlainOthello::start('a');
      while (true) {
        const bool counts = game.count('-') <= 8;
        const char mover = game.mover;
        const int worth = counts ? alpha_beta(game.board()) : 0;
        const int square = game.play_random(rng);
        if (square < 0) break;
        text += othello::name_of(static_cast<othello::Square>(square));
        if (counts && game.waiter() == "XO"[index % 2])
          lost[index % 2] += (game.waiter() == mover ? worth : -worth) + alpha_beta(game.board());
      }
      text += '\n';
    }
  }

  std::string text;
  std::array<int, 2> lost{};
};

constexpr std::string_view quick_report =
    "ludex analyze --player ann --imposed 52 --depth 2 --exact 8 ";

TEST(ReportCommand, CountsTheDiscsThatAPlainSearchFindsLost) {
  const AnnsGames games(6);
  const Shell shell;
  shell.write("games.pgn", games.text);
  const auto report = [&](const char* rest) {
    return json::parse(shell.run(std::string(quick_report) + "--json games.pgn " + rest).out);
  };
  const json found = report("--cache one --threads 1");
  EXPECT_EQ(found.at("player"), "Ann");
  EXPECT_EQ(found.at("games"), 6);
  EXPECT_EQ(found.at("colours").at(0).at("discs_lost"), games.lost[0]);
  EXPECT_EQ(found.at("colours").at(1).at("discs_lost"), games.lost[1]);
  EXPECT_EQ(found.at("phases").at(2).at("discs_lost"), games.lost[0] + games.lost[1]);
  EXPECT_EQ(report("--colour white").at("discs_lost"), games.lost[1]);
  EXPECT_EQ(report("--cache three --threads 3"), found);
  shell.write("copy.pgn", games.text);
  EXPECT_EQ(report("copy.pgn"), found);
}

TEST(ReportCommand, GivesRepeatedMistakesTheFirstHalfOfTheList) {
  // The first twelve games come twice.
  const std::string games = AnnsGames(12).text + AnnsGames(24).text;
  const json found = json::parse(Shell().run(std::string(quick_report) + "--json", games).out);
  std::string times;
  for (const json& position : found.at("positions")) times += position.at("times").dump();
  EXPECT_EQ(times, "22222222221111111111");
}

TEST(ReportCommand, KeepsItsAnalysesAndMendsADamagedOne) {
  const Shell shell;
  shell.write("game", "[White \"Ann\"]\ne6f4e3f6g5d6e7f5c5\n");
  const std::string report = "ludex analyze game --player ann --depth 2";
  const std::string first = shell.run(report).out;
  EXPECT_THAT(first, testing::ContainsRegex("Move 8, with White: f5 loses .* The turning point"));
  const auto after_edit = [&](const std::string& line, const char* flags = "") {
    return shell.run("sed -i '2c" + line + "' .cache/ludex/analyses/* && " + report + flags).out;
  };
  EXPECT_THAT(after_edit("[]"), StartsWith("Ann: 1 game, 0 mistakes"));
  EXPECT_THAT(after_edit("[]", " --exact 4"), HasSubstr("Move 8"));
  for (const char* damage : {"[[7,", "[[9,0,0,1,0,0]]", "[[7,0,0,1,0,0]]"})
    EXPECT_EQ(after_edit(damage), first) << damage;

  const Finished unkept = shell.run(report + " --cache game");
  EXPECT_EQ(unkept.out, first);
  EXPECT_EQ(unkept.status, 0);
  EXPECT_THAT(unkept.err, HasSubstr("warning: cannot write"));
}

TEST(ReportCommand, GivesWayToEachAndRefusesWhatItCannotDo) {
  const Shell shell;
  shell.write("game", "[White \"Ann\"]\nf5d6\n");
  shell.prepare("ludex match velmar --bot random --bot greedy --games 2 --db velmar.db");
  EXPECT_EQ(shell.run("ludex analyze game --depth 2 --hash 1 --threads 1 --player ann --each").out,
            shell.run("ludex analyze game --depth 2 --hash 1 --threads 1").out);
  for (const auto& [rest, cause] : {std::pair("game --player zed", "no game of 'zed'"),
                                    {"game --player ann --colour black", "no game of 'Ann'"},
                                    {"game --player ann --time-limit 1", "--time-limit"},
                                    {"game --cache kept", "--player"},
                                    {"velmar.db --player greedy", "--each"}}) {
    const Finished run = shell.run(std::string("ludex analyze ") + rest);
    EXPECT_NE(run.status, 0);
    EXPECT_EQ(run.out, "");
    EXPECT_THAT(run.err, HasSubstr(cause));
  }
  EXPECT_NE(shell.run("test -e .cache -o -e kept").status, 0);
}

}  // namespace
}  // namespace ludex::test
