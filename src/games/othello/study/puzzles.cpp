#include "games/othello/study/puzzles.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <set>

#include "games/othello/rules/notation.h"
#include "games/othello/rules/symmetry.h"
#include "text/phrases.h"

namespace ludex::othello {
namespace {

constexpr int most_answers = 2;

int sign_of(int score) { return std::clamp(score, -1, 1); }

/// At most two moves, and at most a third of them all, may keep the result. In a player's own
/// mistake it may be half.
std::optional<Puzzle> puzzle_at(const ArchivedGame& game, std::size_t moves_done, bool is_mistake,
                                Engine& engine) {
  const Position position = game.line.at(moves_done);
  const Board& board = position.board;
  const Square played = game.line.moves[moves_done];
  const int most = std::min(most_answers, count(board.moves()) / (is_mistake ? 2 : 3));
  if (most == 0) return std::nullopt;
  const auto score_of = [&](Square move) {
    return engine.assess_move(board, move).value / one_disc;
  };
  Puzzle puzzle{&game, position, engine.assess(board).value / one_disc, 0, 0, played};
  if (puzzle.score < 0 || (is_mistake && sign_of(score_of(played)) == sign_of(puzzle.score)))
    return std::nullopt;
  for (Bitboard moves = board.moves(); moves != 0;) {
    const Square move = take_first(moves);
    const int score = score_of(move);
    if (score == puzzle.score) puzzle.best |= bit(move);
    if (sign_of(score) == sign_of(puzzle.score)) puzzle.keeping |= bit(move);
    if (count(puzzle.keeping) > most) return std::nullopt;
  }
  return puzzle;
}

}  // namespace

std::vector<Puzzle> find_puzzles(const Archive& archive, const PuzzleJob& job, Engine& engine,
                                 const std::function<void(std::size_t found)>& watch) {
  Archive::Games games;
  for (const ArchivedGame& game : archive.games()) {
    if (job.filter.takes(game)) games.push_back(&game);
  }
  Rng(job.seed, "puzzles").shuffle(games);

  const bool seeks_mistakes = job.filter.player.has_value();
  std::vector<Puzzle> puzzles;
  std::set<std::uint64_t> seen;
  for (const ArchivedGame* game : games) {
    for (int empties = job.empties;
         empties >= (seeks_mistakes ? PuzzleJob::least_empties : job.empties); --empties) {
      watch(puzzles.size());
      if (puzzles.size() == job.count || job.stop.stop_requested()) return puzzles;
      const int moves_done = count(game->line.start.board.empty()) - empties;
      if (moves_done < game->imposed || moves_done >= std::ssize(game->line.moves)) continue;
      const Position position = game->line.at(moves_done);
      if ((seeks_mistakes && !job.filter.has_player_in(*game, position.mover)) ||
          seen.contains(key_of(position)))
        continue;
      if (const std::optional<Puzzle> puzzle =
              puzzle_at(*game, moves_done, seeks_mistakes, engine)) {
        seen.insert(key_of(position));
        puzzles.push_back(*puzzle);
        break;
      }
    }
  }
  return puzzles;
}

std::string to_text(const Archive& archive, const std::vector<Puzzle>& puzzles) {
  std::string text;
  std::string answers;
  int number = 0;
  for (const auto& [game, position, score, best, keeping, played] : puzzles) {
    text += fmt::format("Puzzle {}: {} ({}) to move and {}\n{}{}\n\n", ++number,
                        colour_of(position.mover), position.mover == black ? 'X' : 'O',
                        score > 0 ? "win" : "draw", draw(position, 0, 0), describe(archive, *game));
    answers += fmt::format("Answer {}: {} ({:+})", number, listed(names_of(best), "or"), score);
    if (keeping != best) answers += fmt::format("; {} wins too", names_of(keeping ^ best).front());
    answers += fmt::format(". The game went {}.\n", name_of(played));
  }
  return text + answers;
}

Json to_json(const Archive& archive, const Puzzle& puzzle) {
  Json json{{"position", text_of(puzzle.position)},
            {"score", puzzle.score},
            {"moves", names_of(puzzle.best)},
            {"keeping", names_of(puzzle.keeping)},
            {"played", name_of(puzzle.played)}};
  write_json(archive, *puzzle.game, json["game"]);
  return json;
}

}  // namespace ludex::othello
