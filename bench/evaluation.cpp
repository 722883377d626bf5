// Measures Othello's evaluation on the games of standard input, which has a transcript on each
// line. docs/engine.md says what the two tables are for.
#include <fmt/core.h>

#include <cmath>
#include <iostream>

#include "games/othello/engine/engine.h"

namespace ludex::othello {
namespace {

using Games = std::vector<std::string>;

std::vector<Board> boards_with(int empties, const Games& games, std::size_t most) {
  std::vector<Board> boards;
  for (std::string_view moves : games) {
    Position position = standard_start;
    for (; moves.size() >= 2 && count(position.board.empty()) > empties; moves.remove_prefix(2))
      position = position.after(square_at(moves[1] - '1', moves[0] - 'a')).after_forced_pass();
    if (count(position.board.empty()) == empties && !position.board.is_over())
      boards.push_back(position.board);
    if (boards.size() == most) break;
  }
  return boards;
}

void print_error(int empties, const std::vector<Board>& boards) {
  Engine engine;
  double sum = 0;
  for (const Board& board : boards)
    sum += std::abs(built_in_network().evaluate(board) - engine.assess(board).value);
  fmt::print("{} empty squares: a mean error of {:.2f} discs in {} boards\n", empties,
             sum / one_disc / static_cast<double>(boards.size()), boards.size());
}

/// Of a deep search's value about a shallow one's, in parts of a disc.
void print_deviations(int empties, const std::vector<Board>& boards) {
  constexpr int deepest = 10;
  std::array<double, deepest> squares{};
  SharedMemory memory{built_in_network(), HashTable(1 << 22), HashTable(1)};
  const std::unique_ptr<Searcher> searcher = make_searcher(memory, chosen_simd());
  for (const Board& board : boards) {
    std::array<Choice, deepest + 1> found{{{searcher->evaluate(board)}}};
    for (int depth = 1; depth <= deepest; ++depth)
      searcher->estimate({board, board.moves()}, depth, -all_discs - 1, all_discs + 1,
                         found[depth]);
    for (int depth = 0; depth < deepest; ++depth)
      squares[depth] += std::pow(found[deepest].score - found[depth].score, 2);
  }
  fmt::print("{} empty squares: the deviation of depth {} from depth 0 and up:", empties, deepest);
  for (const double sum : squares)
    fmt::print(" {:3.0f}", std::sqrt(sum / static_cast<double>(boards.size())));
  fmt::print("\n");
}

}  // namespace
}  // namespace ludex::othello

int main() {
  using namespace ludex::othello;
  Games games;
  for (std::string line; std::getline(std::cin, line);) games.push_back(line);
  for (const auto& [empties, most] : {std::pair{10, 10'000}, {14, 10'000}, {18, 1000}})
    print_error(empties, boards_with(empties, games, most));
  for (const int empties : {18, 26, 34, 42, 50})
    print_deviations(empties, boards_with(empties, games, 300));
}
