#include <fmt/core.h>

#include "games/othello/contest/contest.h"
#include "games/othello/contest/inputs.h"

namespace ludex::othello {
namespace {

/// How far along a line, as line_from() gives it, the other side's discs are flipped.
using Reach = std::size_t (*)(std::string_view line);

std::size_t true_reach(std::string_view line) {
  const std::size_t end = line.find_first_not_of('o');
  return end != std::string_view::npos && line[end] == 'x' ? end : 0;
}

std::size_t reach_to_edge(std::string_view line) {
  return line.find_first_not_of('o') == std::string_view::npos ? line.size() : true_reach(line);
}

std::size_t reach_over_gaps(std::string_view line) {
  return line.find('x') == std::string_view::npos ? 0 : line.find('x');
}

std::size_t reach_to_last_disc(std::string_view line) {
  const std::size_t end = line.substr(0, line.find('-')).rfind('x');
  return end == std::string_view::npos ? 0 : end;
}

std::size_t reach_unclosed(std::string_view line) {
  return std::min(line.find_first_not_of('o'), line.size());
}

std::size_t reach_if_closed_later(std::string_view line) {
  return line.find('x') == std::string_view::npos ? 0 : reach_unclosed(line);
}

/// As line_from(), if each row went on in the next.
std::string wrapped_line(const Board& board, Square move, int direction) {
  std::string line;
  for (Bitboard at = step(bit(move), direction); at != 0; at = step(at, direction))
    line += (at & board.empty()) != 0 ? '-' : "ox"[(at & board.own) != 0 ? 1 : 0];
  return line;
}

/// The rules as someone may have understood them. By default they are right.
struct Reading {
  std::vector<int> ignored_directions;
  Reach reach = true_reach;
  decltype(&line_from) line = line_from;
  bool has_columns_first = false;
  bool lets_white_begin = false;
  bool prints_white_first = false;

  [[nodiscard]] Board after(const Board& board, Square move) const {
    if (has_columns_first) move = square_at(column_of(move), row_of(move));
    Bitboard won = bit(move);
    for (const int direction : directions) {
      if (std::ranges::count(ignored_directions, direction) > 0) continue;
      Bitboard at = bit(move);
      for (std::size_t left = reach(line(board, move, direction)); left > 0; --left)
        won |= (at = step(at, direction)) & board.other;
    }
    return {board.other & ~won, board.own | won};
  }

  std::string operator()(std::string_view input) const {
    const auto [start, moves] = contest_input(input);
    Board board = contest_starts[start - 'a'].board;
    if (lets_white_begin) board = board.after_pass();
    for (const Square move : moves) board = after(board, move);
    if ((moves.size() % 2 == 1) != (lets_white_begin != prints_white_first))
      board = board.after_pass();
    return fmt::format("{} {}\n", count(board.own), count(board.other));
  }
};

/// A rule that is needed if it holds for some move and direction.
ContestRule at_some_move(std::string name, int weight, const auto& holds) {
  return {std::move(name), weight, [holds](std::string_view input) {
            const auto [start, moves] = contest_input(input);
            Board board = contest_starts[start - 'a'].board;
            for (const Square move : moves) {
              for (const int direction : directions) {
                if (holds(board, move, direction)) return true;
              }
              board = board.after(move);
            }
            return false;
          }};
}

/// The flipped discs of one line, and the two that hold them.
Bitboard outflanking(const Board& board, Square move, int direction) {
  const Bitboard run = runs(bit(move), board.other, direction) & board.flips(move);
  return run == 0 ? 0 : bit(move) | run | step(run, direction);
}

std::string flipping(std::size_t direction) {
  return fmt::format("Flipping {}", direction_names[direction]);
}

void add_plain_rules(Syllabus& syllabus) {
  auto& [rules, misreadings, pattern, draw] = syllabus;
  for (const char start : {'a', 'b', 'c'}) {
    rules.push_back({fmt::format("Start {}", start), 6, [start](std::string_view input) {
                       return contest_input(input).start == start;
                     }});
  }
  for (std::size_t index = 0; index < directions.size(); ++index) {
    const int own = directions[index];
    rules.push_back(
        at_some_move(flipping(index), 5, [own](const Board& board, Square move, int direction) {
          return direction == own && outflanking(board, move, direction) != 0;
        }));
    misreadings.push_back(
        {fmt::format("No discs are flipped {} of the move.", direction_names[index]),
         {flipping(index)},
         Reading{{own}}});
  }
  misreadings.push_back({"No discs are flipped along diagonals.",
                         {flipping(0), flipping(2), flipping(5), flipping(7)},
                         Reading{{-9, -7, 7, 9}}});
  for (const auto& edge : board_edges) {
    rules.push_back(at_some_move(fmt::format("The {} edge", edge.first), 2,
                                 [edge](const Board& board, Square move, int direction) {
                                   return (outflanking(board, move, direction) & edge.second) != 0;
                                 }));
  }
  rules.push_back(
      at_some_move("Several lines at once", 5, [](const Board& board, Square move, int direction) {
        const Bitboard line = outflanking(board, move, direction);
        return line != 0 && (board.flips(move) & ~line) != 0;
      }));
  rules.push_back(
      at_some_move("Runs of five or six", 2, [](const Board& board, Square move, int direction) {
        return count(outflanking(board, move, direction)) >= 7;
      }));
  rules.push_back({"Games of over 20 moves", 2,
                   [](std::string_view input) { return contest_input(input).moves.size() > 20; }});
}

/// A rule on where a run ends, which is needed wherever the reading would flip more.
void add_limit(Syllabus& syllabus, const std::string& name, int weight, const std::string& mistake,
               const Reading& reading) {
  syllabus.rules.push_back(
      at_some_move(name, weight, [reading](const Board& board, Square move, int direction) {
        return direction == directions.front() && reading.after(board, move) != board.after(move);
      }));
  syllabus.misreadings.push_back({mistake, {name}, reading});
}

Drawing final_board(std::string_view input) {
  const auto [start, moves] = contest_input(input);
  Position position = contest_starts[start - 'a'];
  for (const Square move : moves) position = position.after(move);
  Drawing rows{{"", "1", "2", "3", "4", "5", "6", "7", "8"}};
  for (int row = 0; row < 8; ++row) {
    rows.push_back({std::to_string(row + 1)});
    for (int column = 0; column < 8; ++column) {
      const Square square = square_at(row, column);
      const char* const disc = contains(position.discs(black), square) ? "●" : "○";
      rows.back().emplace_back(contains(position.board.empty(), square) ? "" : disc);
    }
  }
  return rows;
}

}  // namespace

Syllabus OthelloContest::syllabus() const {
  Syllabus syllabus{{{layout_rule, 10, [](std::string_view /*input*/) { return true; }}},
                    {{"White's count is printed before Black's.",
                      {layout_rule},
                      Reading{.prints_white_first = true}},
                     {"A move is read as its column and then its row.",
                      {layout_rule},
                      Reading{.has_columns_first = true}},
                     {"White moves first.", {layout_rule}, Reading{.lets_white_begin = true}}},
                    R"([Pp]layer ?\d|(\d{1,9}))",
                    final_board};
  add_plain_rules(syllabus);
  const std::string at_edge = "A run that reaches the edge";
  const std::string at_gap = "An empty square in a line";
  add_limit(syllabus, at_edge, 5,
            "A run that reaches the edge is flipped, though no disc closes it.",
            {.reach = reach_to_edge});
  add_limit(syllabus, at_gap, 5, "Discs are flipped across an empty square.",
            {.reach = reach_over_gaps});
  add_limit(syllabus, "Stopping at one's first disc", 3,
            "Flipping goes on past the mover's nearest disc.", {.reach = reach_to_last_disc});
  add_limit(syllabus, "Rows do not wrap around", 2,
            "A line that leaves the board at one side comes back at the other.",
            {.line = wrapped_line});
  syllabus.misreadings.push_back(
      {"A run is flipped though an empty square lies between it and the mover's disc.",
       {at_gap},
       Reading{.reach = reach_if_closed_later}});
  syllabus.misreadings.push_back(
      {"Every run next to the move is flipped, whether or not a disc closes it.",
       {at_edge, at_gap},
       Reading{.reach = reach_unclosed}});
  return syllabus;
}

}  // namespace ludex::othello
