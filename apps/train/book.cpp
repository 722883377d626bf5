#include "train/steps.h"

#include <map>
#include <set>

#include "base/parallel.h"
#include "games/othello/engine/engine.h"
#include "platform/system.h"

namespace ludex::othello {
namespace {

/// Positions by how unlikely they are, in parts of a disc.
using Frontier = std::multimap<int, Position>;

/// Tournaments often open with this many moves that nobody chose.
constexpr int imposed_plies = 4;

/// Each move costs a disc, and an opponent's also what it seems to lose.
Frontier replies_to(const Position& position, int cost, Engine& engine) {
  constexpr int glance = 6;
  std::multimap<int, Position, std::greater<>> by_value;
  for (Bitboard moves = position.board.moves(); moves != 0;) {
    const Square move = take_first(moves);
    by_value.emplace(engine.assess_move(position.board, move, {glance}).value,
                     position.after(move));
  }
  Frontier replies;
  for (const auto& [value, next] : by_value)
    replies.emplace(cost + one_disc + by_value.begin()->first - value, next);
  return replies;
}

void add_openings(const Position& position, int plies, Frontier& frontier) {
  frontier.emplace(0, position);
  for (Bitboard moves = position.board.moves(); moves != 0 && plies > 0;)
    add_openings(position.after(take_first(moves)), plies - 1, frontier);
}

}  // namespace

std::vector<std::uint64_t> build_book(const Network& network, std::size_t size, int depth) {
  constexpr std::size_t batch_size = 64;
  Frontier frontier;
  add_openings(standard_start, imposed_plies + 1, frontier);
  std::set<std::uint64_t> seen;
  std::vector<std::uint64_t> book;
  while (book.size() < size && !frontier.empty()) {
    std::vector<std::pair<int, Position>> batch;
    for (; batch.size() < std::min(batch_size, size - book.size()) && !frontier.empty();
         frontier.erase(frontier.begin())) {
      const Position& position = frontier.begin()->second;
      if (position.board.moves() != 0 && seen.insert(key_of(position)).second)
        batch.emplace_back(*frontier.begin());
    }
    const std::size_t first = book.size();
    book.resize(first + batch.size());
    std::vector<Frontier> next(batch.size());
    parallel_for(batch.size(), available_cores(), [&](std::size_t index) {
      const auto& [cost, position] = batch[index];
      Engine engine({}, network);
      const Square move = engine.assess(position.board, {depth}).move;
      book[first + index] = book_entry(position, move);
      next[index] = replies_to(position.after(move), cost, engine);
    });
    for (Frontier& replies : next) frontier.merge(replies);
  }
  std::ranges::sort(book);
  return book;
}

}  // namespace ludex::othello
