#include "games/othello/study/solution.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "games/othello/rules/play.h"
#include "games/othello/study/deepening.h"

namespace ludex::othello {
namespace {

std::vector<std::string> move_names(const std::vector<Square>& moves) {
  std::vector<std::string> names(moves.size());
  std::ranges::transform(moves, names.begin(), OthelloRules::name);
  return names;
}

void check(const std::vector<Answer>& answers, const std::vector<Assessment>& known,
           Solution& solution) {
  for (const auto& [move, score] : answers) {
    const auto found = move ? std::ranges::find(known, *move, &Assessment::move) : known.begin();
    const std::string claim = fmt::format("the file gives {:+} for {}, but ", score,
                                          move ? OthelloRules::name(*move) : "the position");
    if (found != known.end() && found->exact) {
      if (found->value != score * one_disc)
        solution.disputes.push_back(claim + "it is worth " + value_text(*found));
    } else if (solution.best.exact && score * one_disc > solution.best.value) {
      solution.disputes.push_back(claim + "no move is worth more than " +
                                  value_text(solution.best));
    }
  }
}

/// The best move and the others, best first: all exact, or else all estimated at one depth.
std::vector<Assessment> compared(Engine& engine, const Board& board, const Assessment& best,
                                 Bitboard others, const Limits& limits) {
  std::vector moves{best};
  if (others == 0) return moves;
  const bool are_all_wiped_out = best.exact && best.value == -all_discs;
  while (others != 0)
    moves.push_back({best.value, take_first(others), best.depth, are_all_wiped_out});
  if (Deepening at_once(board, moves, 64); !limits.deadline && at_once.go_on(engine, limits))
    return at_once.moves();
  Deepening gradually(board, moves);
  gradually.go_on(engine, limits);
  moves = gradually.moves();
  if (!best.exact) return moves;
  // No estimate outranks a proof.
  std::ranges::stable_partition(moves, [&](const auto& move) { return move.move == best.move; });
  for (Assessment& move : moves) move.value = std::min(move.value, best.value);
  return moves;
}

void write_value(const Assessment& assessment, Json& json) {
  json["score"] = assessment.exact ? Json(assessment.value / one_disc) : Json();
  json["exact"] = assessment.exact;
  if (!assessment.exact) json["estimate"] = rounded(assessment.discs(), 10);
}

}  // namespace

Solution find_solution(Engine& engine, const Position& position, const std::vector<Answer>& answers,
                       bool all_moves, const Limits& limits) {
  const Limits::Clock::time_point start = Limits::Clock::now();
  const std::uint64_t nodes_before = engine.nodes();
  const Board& board = position.board;
  // The other moves need time too.
  Limits first = limits;
  if (limits.deadline && all_moves && count(board.moves()) > 1)
    first.deadline = start + (*limits.deadline - start) / 2;
  Solution solution{position, engine.assess(board, first)};
  Assessment& best = solution.best;
  if (best.exact) solution.line = engine.line(board, best, limits);

  Bitboard wanted = all_moves ? board.moves() : 0;
  for (const Answer& answer : answers) {
    const bool is_claimed_best =
        answer.score == std::ranges::max(answers, {}, &Answer::score).score;
    if (best.exact && is_claimed_best && answer.move.value_or(pass) != pass)
      wanted |= bit(*answer.move);
  }
  if (best.move != pass) wanted &= ~bit(best.move);
  const std::vector<Assessment> known = compared(engine, board, best, wanted, limits);
  if (!std::exchange(best, known.front()).exact && best.exact)
    solution.line = engine.line(board, best, limits);
  solution.is_checked = answers.empty() || std::ranges::all_of(known, &Assessment::exact);
  check(answers, known, solution);
  if (all_moves && !board.is_over()) solution.moves = known;
  solution.nodes = engine.nodes() - nodes_before;
  solution.seconds = std::chrono::duration<double>(Limits::Clock::now() - start).count();
  return solution;
}

std::string to_text(const Solution& solution) {
  const Position& position = solution.position;
  const std::string_view side = colour_of(position.mover);
  if (position.board.is_over())
    return fmt::format("the game is over, {} for {}\n", value_text(solution.best), side);
  std::string text = fmt::format("{} to move, {} empty: {} with {}{} ({:.1f} M nodes, {:.2f} s)\n",
                                 side, count(position.board.empty()), value_text(solution.best),
                                 OthelloRules::name(solution.best.move),
                                 solution.best.exact ? "" : ", an estimate: the time ran out",
                                 static_cast<double>(solution.nodes) / 1e6, solution.seconds);
  Position end = position;
  for (const Square move : solution.line) OthelloRules::play(end, move);
  if (!solution.line.empty())
    text += fmt::format("  line: {}{}\n", fmt::join(move_names(solution.line), " "),
                        end.board.is_over() ? "" : " ...");
  for (const Assessment& move : solution.moves)
    text += fmt::format("  {} {:>6}\n", OthelloRules::name(move.move), value_text(move));
  return text;
}

void write_json(const Solution& solution, Json& json) {
  const Board& board = solution.position.board;
  json["to_move"] = seat_number(solution.position.mover);
  json["empties"] = count(board.empty());
  write_value(solution.best, json);
  json["move"] = board.is_over() ? Json() : Json(OthelloRules::name(solution.best.move));
  json["line"] = move_names(solution.line);
  for (const Assessment& move : solution.moves)
    write_value(move, json["moves"].emplace_back(Json{{"move", OthelloRules::name(move.move)}}));
  if (!solution.disputes.empty()) json["disagrees"] = true;
  json["nodes"] = solution.nodes;
  json["seconds"] = rounded(solution.seconds, 1e6);
}

}  // namespace ludex::othello
