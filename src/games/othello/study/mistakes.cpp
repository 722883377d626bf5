#include "games/othello/study/mistakes.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "games/othello/rules/notation.h"
#include "games/othello/study/analysis.h"
#include "ludex/version.h"
#include "text/json_input.h"
#include "text/json_output.h"

namespace ludex::othello {

std::string Inquiry::key() const {
  return fmt::format("{} {} {} {} {}{}", version(), depth, exact_empties, imposed_moves,
                     line.start == standard_start ? "" : text_of(line.start),
                     transcript_of(line.moves));
}

Mistakes Inquiry::answer(const std::stop_token& stop) const {
  Mistakes mistakes;
  const Result<Analysis> analysis =
      analyse({.start = line.start, .moves = line.moves}, {.stop = stop,
                                                           .depth = depth,
                                                           .exact_empties = exact_empties,
                                                           .imposed_moves = imposed_moves,
                                                           .looks_closer = false});
  for (std::size_t at = 0; analysis && at < analysis->moves.size(); ++at) {
    if (const JudgedMove& move = analysis->moves[at]; move.loss() > 0)
      mistakes.push_back({at, move.best.move, move.best.value, move.loss(), move.is_exact(),
                          analysis->turning_point == at});
  }
  return mistakes;
}

std::string packed(const Mistakes& mistakes) {
  Json all = Json::array();
  for (const auto& [at, better, worth, loss, is_exact, turns] : mistakes)
    all.push_back({at, static_cast<int>(better), worth, loss, is_exact ? 1 : 0, turns ? 1 : 0});
  return ludex::to_text(all);
}

Result<Mistakes> unpack_mistakes(std::string_view text, const StudyLine& game) {
  Mistakes mistakes;
  const auto load = [&](const JsonValue& json) {
    for (const JsonValue& entry : json.items()) {
      const std::vector<JsonValue>& part = entry.items();
      if (part.size() != 6) entry.reject("a mistake has six numbers");
      const auto at = static_cast<std::size_t>(part[0].integer(0, std::ssize(game.moves) - 1));
      const auto better = static_cast<Square>(part[1].integer(0, 63));
      if (!contains(game.at(at).board.moves(), better)) entry.reject("that move is not legal");
      mistakes.push_back({at, better, part[2].integer(-all_discs, all_discs),
                          part[3].integer(1, 2 * all_discs), part[4].integer(0, 1) == 1,
                          part[5].integer(0, 1) == 1});
    }
  };
  return read_json(text, load).map([&] { return mistakes; });
}

namespace {

constexpr Bitboard corner_squares = 0x8100000000000081;

/// The squares of the set and all that touch them.
constexpr Bitboard with_neighbours(Bitboard set) {
  constexpr Bitboard column_a = 0x0101010101010101;
  constexpr Bitboard column_h = column_a << 7;
  set |= (set & ~column_h) << 1 | (set & ~column_a) >> 1;
  return set | set << 8 | set >> 8;
}

/// Whether an odd number of empty squares hang together with this one.
bool is_in_odd_region(const Board& board, Square square) {
  Bitboard region = bit(square);
  for (Bitboard before = 0; std::exchange(before, region) != region;)
    region = with_neighbours(region) & board.empty();
  return count(region) % 2 == 1;
}

/// Those that touch an empty corner. A move anywhere else is called safe.
Bitboard risky_squares(const Board& board) {
  return with_neighbours(board.empty() & corner_squares) & ~corner_squares;
}

int corners_offered(const Board& board, Square move) {
  return count(board.after(move).moves() & corner_squares);
}

Bitboard safe_moves(const Board& board) { return board.moves() & ~risky_squares(board); }

bool can_run_short(const Board& board, Square move) {
  const Board next = board.after(move);
  for (Bitboard replies = safe_moves(next); replies != 0;) {
    if (count(safe_moves(next.after(take_first(replies)))) <= 2) return true;
  }
  return false;
}

constexpr int most_empties_for_parity = 16;

constexpr std::array<MistakeKind, 7> kinds{
    {{"corner_given", "A corner given up",
      "The move leaves the opponent a corner that the better move does not.",
      [](const Board& board, Square played, Square better) {
        return !contains(corner_squares, better) &&
               corners_offered(board, played) > corners_offered(board, better);
      }},
     {"corner_missed", "A corner not taken", "The better move takes a corner.",
      [](const Board& /*board*/, Square played, Square better) {
        return contains(corner_squares, better) && !contains(corner_squares, played);
      }},
     {"corner_rushed", "A corner taken too soon",
      "The move takes a corner, and the better move waits.",
      [](const Board& /*board*/, Square played, Square better) {
        return contains(corner_squares, played) && !contains(corner_squares, better);
      }},
     {"parity", "Parity",
      "Near the end, the move enters an even region of empty squares, and the better move an odd "
      "one.",
      [](const Board& board, Square played, Square better) {
        return count(board.empty()) <= most_empties_for_parity &&
               !is_in_odd_region(board, played) && is_in_odd_region(board, better);
      }},
     {"beside_corner", "Next to an empty corner",
      "The move touches an empty corner, and the better move does not.",
      [](const Board& board, Square played, Square better) {
        return contains(risky_squares(board), played) && !contains(risky_squares(board), better);
      }},
     {"out_of_moves", "Running out of moves",
      "One safe reply leaves at most two safe moves, and none does after the better move. A safe "
      "move touches no empty corner.",
      [](const Board& board, Square played, Square better) {
        return count(board.empty()) > most_empties_for_parity && can_run_short(board, played) &&
               !can_run_short(board, better);
      }},
     {"moves_given", "New moves for the opponent",
      "The opponent gets at least two more safe moves than after the better move. A safe move "
      "touches no empty corner.",
      [](const Board& board, Square played, Square better) {
        return count(safe_moves(board.after(played))) >= count(safe_moves(board.after(better))) + 2;
      }}}};

}  // namespace

std::span<const MistakeKind> mistake_kinds() { return kinds; }

const MistakeKind* kind_of_mistake(const Board& board, Square played, Square better) {
  const auto fits = [&](const MistakeKind& kind) { return kind.fits(board, played, better); };
  const auto found = std::ranges::find_if(mistake_kinds(), fits);
  return found != mistake_kinds().end() ? &*found : nullptr;
}

}  // namespace ludex::othello
