#include "games/othello/record/ruling.h"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "games/othello/record/stored.h"
#include "games/othello/rules/notation.h"
#include "games/othello/rules/symmetry.h"
#include "text/grid.h"
#include "text/unicode.h"

namespace ludex::othello {

std::string describe(const Stated& stated) {
  if (stated.score) return fmt::format("{}", fmt::join(*stated.score, "-"));
  if (!stated.winner) return "a draw";
  if (!stated.margin) return fmt::format("a win for {}", colour_of(*stated.winner));
  return fmt::format("{} by {:g}", colour_of(*stated.winner), std::abs(*stated.margin));
}

Record OthelloRuling::keep() const {
  return {record_, [&](const OthelloRecord& kept) { return OthelloRuling(kept, end_, number_); }};
}

double OthelloRuling::margin() const {
  const auto [black_score, white_score] = replayed_.score;
  return static_cast<double>(record_.anti ? white_score - black_score : black_score - white_score) -
         record_.komi;
}

bool OthelloRuling::disagrees() const {
  const std::optional<Stated>& stated = record_.header.stated;
  if (!stated || stated->ending != Ending::recorded || !replayed_.finished) return false;
  // Some writers do not give the empty squares to the winner, and in anti games they differ on the
  // sign.
  const auto states = [&](const PerSeat<std::int64_t>& score) {
    if (stated->score)
      return (*stated->score)[black] == score[black] && (*stated->score)[white] == score[white];
    const auto lead = static_cast<double>(score[black] - score[white]);
    const auto is_stated = [&](double discs) {
      return std::abs(discs - record_.komi - *stated->margin) < 0.005;
    };
    return is_stated(lead) || (record_.anti && is_stated(-lead));
  };
  if (stated->score || stated->margin)
    return !states(replayed_.score) && !states(end_.disc_counts());
  return stated->winner != Stated::by_margin(margin()).winner;
}

Outcome OthelloRuling::outcome() const {
  Outcome played = replayed_;
  if (played.finished) played.winner = Stated::by_margin(margin()).winner;
  return record_.header.settle(played);
}

PerSeat<std::int64_t> OthelloRuling::tie_break() const {
  const Outcome result = outcome();
  if (result.ending == Ending::played || result.ending == Ending::open) {
    return record_.anti ? PerSeat<std::int64_t>{result.score[white], result.score[black]}
                        : result.score;
  }
  const PerSeat<int> score = score_out_of_64(*record_.header.stated);
  return {score[black], score[white]};
}

std::optional<std::string> OthelloRuling::disagreement() const {
  if (!disagrees()) return std::nullopt;
  return fmt::format("the recorded result is {}, but the moves give {} ({})",
                     describe(*record_.header.stated), fmt::join(replayed_.score, "-"),
                     describe(Stated::by_margin(margin())));
}

// A game repeats another in its mirror image too, and where an ending has several best lines.
Fingerprint OthelloRuling::fingerprint() const {
  constexpr std::size_t shortest_game = 9;
  constexpr std::size_t before_ending = 36;
  Position position = record_.start;
  for (std::size_t at = 0; at < std::min<std::size_t>(record_.moves.size(), before_ending); ++at)
    position = position.after_forced_pass().after(record_.moves[at]);
  return {key_of(position) + replayed_.score[black], record_.moves.size() >= shortest_game};
}

std::string OthelloRuling::result_in_words() const {
  const Outcome result = outcome();
  std::string words = result.winner ? fmt::format("{} wins", colour_of(*result.winner)) : "draw";
  switch (result.ending) {
    case Ending::played: break;
    case Ending::resigned: words += " by resignation"; break;
    case Ending::timeout: words += " on time"; break;
    case Ending::forfeit: words += " by forfeit"; break;
    case Ending::recorded:
      words = "unfinished, recorded as " + describe(*record_.header.stated);
      break;
    case Ending::open: words = "unfinished"; break;
  }
  if (record_.komi != 0) words += fmt::format(" (komi {:g})", record_.komi);
  return record_.anti ? words + " (anti)" : words;
}

void OthelloRuling::write_text(std::string& out) const {
  if (record_.contest) {
    out += fmt::format("{}\n", fmt::join(end_.disc_counts(), " "));
    return;
  }
  out += fmt::format("Game #{}: {} vs {}, {}, {}\n", number_, printable(record_.players[black]),
                     printable(record_.players[white]), fmt::join(replayed_.score, "-"),
                     result_in_words());
}

void OthelloRuling::write_explanation(std::string& out) const {
  std::vector<GridRow> rows{{"Move", "Side", "Square", "Black", "White", "Flips"}};
  Position position = record_.start;
  Bitboard placed = 0;
  Bitboard flipped = 0;
  int number = 0;
  for (const Square move : record_.moves) {
    if (position.must_pass())
      rows.push_back({"", std::string(colour_of(position.mover)), "passes"});
    position = position.after_forced_pass();
    const Seat mover = position.mover;
    placed = bit(move);
    flipped = position.board.flips(move);
    position = position.after(move);
    rows.push_back({std::to_string(++number), std::string(colour_of(mover)), contest_name_of(move),
                    std::to_string(position.disc_counts()[black]),
                    std::to_string(position.disc_counts()[white]),
                    fmt::format("{}", fmt::join(names_of(flipped), " "))});
  }
  if (number > 0) {
    append_grid(out, rows, "rllrrl");
  } else {
    out += "No moves were made.\n";
  }
  out += '\n' + draw(end_, placed, flipped) + "\nX is Black and O is White";
  out += number > 0 ? "; [ ] is the last move and ( ) its flips.\n" : ".\n";

  if (const std::optional<std::string> how = early_end(*this)) {
    out += *how + ".\n";
  } else if (end_.board.is_over()) {
    out += fmt::format("The game is over: {}, officially {}.\n", result_in_words(),
                       fmt::join(replayed_.score, "-"));
  } else {
    out += fmt::format("The game is not over: {} moves next.\n",
                       colour_of(end_.after_forced_pass().mover));
  }
  if (record_.contest) out += "Discs, Black then White:\n";
  write_text(out);
  if (!record_.contest) out += '\n';
}

void OthelloRuling::write_play(Json& play) const { write_stored(record_, play); }

void OthelloRuling::write_detail(Json& verdict) const {
  verdict["discs"] = end_.disc_counts();
  verdict["moves"] = record_.moves.size();
  verdict["board"] = cells_of(end_);
  verdict["to_move"] =
      end_.board.is_over() ? Json() : Json(seat_number(end_.after_forced_pass().mover));
  if (record_.komi != 0) verdict["komi"] = plain_number(record_.komi);
  if (record_.anti) verdict["anti"] = true;
}

}  // namespace ludex::othello
