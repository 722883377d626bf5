#include "games/othello/study/scouting.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "games/othello/minimax.h"
#include "games/othello/record/ruling.h"
#include "games/othello/rules/notation.h"
#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

using nlohmann::json;
using othello::StudyLine;

std::vector<StudyLine> continuations(const StudyLine& line) {
  std::vector<StudyLine> all;
  for (othello::Bitboard rest = line.end().board.moves(); rest != 0;)
    all.emplace_back(line).moves.push_back(othello::take_first(rest));
  return all;
}

int worth_to_white(const StudyLine& line) {
  const othello::Position end = line.end();
  return alpha_beta(end.board) * (end.mover == othello::white ? 1 : -1);
}

/// From a random ending with Black to move, Ann has answered each move in every way: by turns twice
/// and once. The traps are found by a plain search.
struct TrapArchive {
  struct Trap {
    int loss;
    int lead;
    double chance;
  };

  explicit TrapArchive(Rng& rng) {
    while (start.moves.size() < 50 && !start.end().board.is_over()) {
      const std::vector<StudyLine> next = continuations(start);
      start = next[rng.below(next.size())];
    }
    if (start.end().mover != othello::black) return;
    for (const StudyLine& own : continuations(start)) {
      if (own.end().mover == othello::white) add_replies(own);
    }
  }

  void add_replies(const StudyLine& own) {
    const int worth = worth_to_white(own);
    const bool is_safe = worth - worth_to_white(start) <= 4 && worth <= 4;
    const std::vector<StudyLine> replies = continuations(own);
    const std::size_t games = replies.size() + (replies.size() + 1) / 2;
    for (std::size_t index = 0; index < replies.size(); ++index) {
      const std::string moves = othello::transcript_of(replies[index].moves);
      const int left = worth_to_white(replies[index]);
      text += repeated("[White \"Ann\"]\n" + moves + "\n\n", 2 - index % 2);
      if (is_safe && index % 2 == 0 && worth - left > 4)
        traps[moves] = {worth - left, -left, 2.0 / static_cast<double>(games)};
    }
  }

  StudyLine start;
  std::string text;
  std::map<std::string, Trap> traps;
};

void expect_trap(const json& found, const TrapArchive::Trap& trap) {
  EXPECT_EQ(found.at("games"), 2);
  EXPECT_EQ(found.at("last_year"), nullptr);
  EXPECT_EQ(found.at("loss"), trap.loss);
  EXPECT_EQ(found.at("lead"), trap.lead);
  EXPECT_NEAR(found.at("chance").get<double>(), trap.chance, 0.001);
  const StudyLine refuted = StudyLine::parse(found.at("moves").get<std::string>() +
                                             found.at("refutation").get<std::string>())
                                .value();
  EXPECT_TRUE(refuted.end().board.is_over());
  EXPECT_EQ(-worth_to_white(refuted), trap.lead);
}

TEST(Preparing, FindsTheRepeatedMistakesThatSoundMovesReach) {
  Rng rng(1, "traps");
  const Shell shell;
  std::size_t checked = 0;
  for (int round = 0; round < 12; ++round) {
    const TrapArchive archive(rng);
    if (archive.text.empty()) continue;
    const std::string command = "ludex explore --player ann --prepare --json --moves " +
                                othello::transcript_of(archive.start.moves);
    const json found = json::parse(shell.run(command, archive.text).out);
    const json& mistakes = found.at("repertoire").at(0).at("mistakes");
    ASSERT_EQ(mistakes.size(), archive.traps.size()) << command;
    for (const json& mistake : mistakes)
      expect_trap(mistake, archive.traps.at(mistake.at("moves")));
    checked += mistakes.size();
  }
  EXPECT_GE(checked, 5);
}

TEST(Preparing, SaysSoIfNoMistakeWasRepeatedByChoice) {
  const std::string game = "[White \"Ann\"]\nf5f4\n\n";
  const std::string imposed = "[ImposedMoves \"2\"]\n" + game;
  EXPECT_THAT(Shell().run("ludex explore --player ann --prepare", game + imposed + imposed).out,
              AllOf(HasSubstr("Ann with White: 1 game"), HasSubstr("No mistake was made more")));
}

TEST(UnansweredReplies, AreTheCommonOnesThatNoLineMeetsInAnyMirrorImage) {
  const auto parsed = [](const char* moves) { return StudyLine::parse(moves).value(); };
  othello::Archive archive;
  // The reply f4 is rare, and c4e3 is f5d6 turned round.
  for (const auto& [moves, times] :
       {std::pair("f5d6c3", 3), {"c4e3f6", 2}, {"f5f6e6", 4}, {"f5f4e3", 1}}) {
    const othello::OthelloRecord record{.moves = parsed(moves).moves};
    for (int time = 0; time < times; ++time)
      ASSERT_TRUE(archive.add(othello::OthelloRuling(record, parsed(moves).end(), 1), "", 1));
  }
  const auto gaps = [&](const std::vector<StudyLine>& lines) {
    std::string text;
    for (const othello::Habit& reply : unanswered_replies(archive, lines))
      text += fmt::format("{} {} {};", othello::transcript_of(reply.line.moves),
                          reply.results.games, reply.share);
    return text;
  };
  EXPECT_EQ(gaps({parsed("f5")}), "f5d6 5 0.5;f5f6 4 0.4;");
  EXPECT_EQ(gaps({parsed("f5"), parsed("e6f4c3")}), "f5f6 4 0.4;");
  EXPECT_EQ(gaps({parsed("f5"), parsed("f5d6c5"), parsed("f5f6e6")}), "");
}

}  // namespace
}  // namespace ludex::test
