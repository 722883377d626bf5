#include "games/othello/contest/contest.h"

#include <fmt/core.h>

#include <algorithm>

#include "games/othello/contest/inputs.h"
#include "games/othello/rules/notation.h"

namespace ludex::othello {
namespace {

std::string text_of(char start, const std::vector<Square>& moves) {
  std::string text = fmt::format("{} {}", start, moves.size());
  for (const Square move : moves)
    text += fmt::format(" {} {}", row_of(move) + 1, column_of(move) + 1);
  return text + '\n';
}

Square random_square(Bitboard set, Rng& rng) { return nth_square(set, rng.below(count(set))); }

/// Fewer moves if a side comes to have none, as the contest knows no pass.
std::vector<Square> random_moves(char start, std::size_t wanted, Rng& rng) {
  std::vector<Square> moves;
  for (Board board = contest_starts[start - 'a'].board;
       moves.size() < wanted && board.moves() != 0;) {
    moves.push_back(random_square(board.moves(), rng));
    board = board.after(moves.back());
  }
  return moves;
}

char random_start(Rng& rng) { return static_cast<char>('a' + rng.below(contest_starts.size())); }

using Trait = std::function<bool(const Board& board, Square move)>;

Bitboard moves_with(const Trait& trait, const Board& board) {
  Bitboard fitting = 0;
  for (Bitboard legal = board.moves(); legal != 0;) {
    if (const Square move = take_first(legal); trait(board, move)) fitting |= bit(move);
  }
  return fitting;
}

/// A case whose last move has the trait. It is the shortest that some hundred random games offer.
EdgeCase ending_with(std::string name, std::string_view what, const Trait& trait) {
  const auto search = [trait](Rng& rng) {
    std::optional<std::string> best;
    std::size_t to_beat = most_contest_moves + 1;
    for (int game = 0; game < (best ? 100 : 200'000); ++game) {
      const char start = random_start(rng);
      std::vector<Square> moves;
      for (Board board = contest_starts[start - 'a'].board;
           moves.size() + 1 < to_beat && board.moves() != 0;) {
        const Bitboard fitting = moves_with(trait, board);
        moves.push_back(random_square(fitting != 0 ? fitting : board.moves(), rng));
        board = board.after(moves.back());
        if (fitting == 0) continue;
        best = text_of(start, moves);
        to_beat = moves.size();
      }
    }
    return best;
  };
  return {std::move(name), fmt::format("The last move {}", what), search};
}

Bitboard flips_towards(const Board& board, Square move, int direction) {
  const Bitboard run = runs(bit(move), board.other, direction);
  return (step(run, direction) & board.own) != 0 ? run : 0;
}

void add_direction_cases(std::vector<EdgeCase>& cases, int direction, const std::string& name) {
  const auto with_line = [direction](bool (*fits)(std::string_view line)) {
    return [=](const Board& board, Square move) { return fits(line_from(board, move, direction)); };
  };
  cases.push_back(ending_with("flip-" + name, "flips only " + name,
                              [direction](const Board& board, Square move) {
                                return flips_towards(board, move, direction) == board.flips(move);
                              }));
  cases.push_back(ending_with("six-" + name, "flips six discs " + name,
                              [direction](const Board& board, Square move) {
                                return count(flips_towards(board, move, direction)) == 6;
                              }));
  cases.push_back(ending_with(
      "open-" + name, fmt::format("flips nothing {}, where the run reaches the edge", name),
      with_line([](std::string_view line) {
        return !line.empty() && line.find_first_not_of('o') == std::string_view::npos;
      })));
  cases.push_back(ending_with(
      "gap-" + name, fmt::format("flips nothing {}, where an empty square breaks the run", name),
      with_line([](std::string_view line) {
        return line.starts_with("o-x") || line.starts_with("oo-x");
      })));
  cases.push_back(ending_with(
      "first-disc-" + name, fmt::format("flips {} only as far as the mover's first disc", name),
      with_line([](std::string_view line) { return line.starts_with("oxox"); })));
}

bool wraps(const Board& board, Square move) {
  return std::ranges::any_of(directions, [&](int direction) {
    Bitboard next = step(bit(move), direction);
    const bool starts_run = (next & board.other) != 0;
    while ((next & board.other) != 0) next = step(next, direction);
    return starts_run && (next & board.own) != 0 && flips_towards(board, move, direction) == 0;
  });
}

void add_border_cases(std::vector<EdgeCase>& cases) {
  for (const auto& edge : board_edges) {
    cases.push_back(ending_with(fmt::format("edge-{}", edge.first),
                                fmt::format("flips along the {} edge", edge.first),
                                [edge](const Board& board, Square move) {
                                  return (board.flips(move) & edge.second) != 0;
                                }));
  }
  for (const Square corner : {square_at(0, 0), square_at(0, 7), square_at(7, 0), square_at(7, 7)}) {
    cases.push_back(
        ending_with("corner-" + name_of(corner), "takes the corner " + contest_name_of(corner),
                    [corner](const Board& /*board*/, Square move) { return move == corner; }));
  }
  cases.push_back(
      ending_with("no-wrap", "would flip more if rows wrapped around the board", wraps));
}

}  // namespace

Problem OthelloContest::problem() const {
  return {.title = "Othello from Three Starts",
          .source = "After CCC 2006, problem J5",
          .statement =
#include "data/problems/othello/statement.txt.inc"
              ,
          .samples = {"a 1 5 6\n", "b 0\n", "c 3 1 7 2 2 2 1\n"},
          .solution =
#include "data/problems/othello/solution.py.inc"
              , .validator =
#include "data/problems/othello/validate.py.inc"
  };
}

std::vector<EdgeCase> OthelloContest::edge_cases() const {
  std::vector<EdgeCase> cases;
  const auto add_lengths = [&](std::string_view name, std::string_view description,
                               std::size_t length) {
    for (const char start : {'a', 'b', 'c'}) {
      cases.push_back({fmt::format("{}-{}", name, start),
                       fmt::format("{} from start {}", description, start), [=](Rng& rng) {
                         std::vector<Square> moves;
                         while (moves.size() < length) moves = random_moves(start, length, rng);
                         return text_of(start, moves);
                       }});
    }
  };
  add_lengths("no-moves", "No moves", 0);
  add_lengths("one-move", "One move", 1);
  close_group(cases, "starts");
  for (std::size_t index = 0; index < directions.size(); ++index)
    add_direction_cases(cases, directions[index], direction_names[index]);
  close_group(cases, "directions");
  add_border_cases(cases);
  close_group(cases, "borders");
  for (int lines = 2; lines <= 6; ++lines) {
    cases.push_back(ending_with(fmt::format("lines-{}", lines),
                                fmt::format("flips in {} directions at once", lines),
                                [lines](const Board& board, Square move) {
                                  return std::ranges::count_if(directions, [&](int direction) {
                                           return flips_towards(board, move, direction) != 0;
                                         }) == lines;
                                }));
  }
  for (const Seat loser : seats) {
    // Every start has an even number of empty squares, so their number tells whose turn it is.
    cases.push_back(ending_with(loser == black ? "no-black-disc" : "no-white-disc",
                                fmt::format("leaves {} no disc", colour_of(loser)),
                                [loser](const Board& board, Square move) {
                                  return count(board.empty()) % 2 != loser &&
                                         board.after(move).own == 0;
                                }));
  }
  add_lengths("thirty-moves", "Thirty moves", most_contest_moves);
  close_group(cases, "extremes");
  return cases;
}

std::string OthelloContest::random_input(Rng& rng, int percent) const {
  const char start = random_start(rng);
  return text_of(start, random_moves(start, (most_contest_moves * percent + 99) / 100, rng));
}

std::vector<Parts> OthelloContest::parts(std::string_view input) const {
  const ContestInput whole = contest_input(input);
  const auto with_moves = [=](const std::vector<bool>& kept) {
    std::vector<Square> fewer;
    for (std::size_t move = 0; move < whole.moves.size(); ++move) {
      if (kept[move]) fewer.push_back(whole.moves[move]);
    }
    return text_of(whole.start, fewer);
  };
  return {{whole.moves.size(), with_moves}};
}

// Each move rests on those before it, so a shorter game is a new one.
std::optional<std::string> OthelloContest::simpler(std::string_view input, Rng& rng) const {
  const std::size_t moves = contest_input(input).moves.size();
  if (moves == 0) return std::nullopt;
  const char start = random_start(rng);
  return text_of(start, random_moves(start, moves - 1, rng));
}

}  // namespace ludex::othello
