#include "games/roshambo/record/ruling.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "games/roshambo/record/stored.h"
#include "text/grid.h"
#include "text/unicode.h"

namespace ludex::roshambo {
namespace {

template <class Integer>
void append_number(std::string& out, Integer number) {
  const fmt::format_int digits(number);
  out.append(digits.data(), digits.size());
}

std::string describe(Round round) {
  constexpr std::array verbs{"blunts", "cut", "covers"};
  for (const Seat seat : seats) {
    const Throw mine = round[seat];
    const Throw theirs = round[opponent(seat)];
    if (beats(mine, theirs))
      return fmt::format("{} {} {}", name_of(mine), verbs[mine], name_of(theirs));
  }
  return "tie";
}

}  // namespace

Record RoshamboRuling::keep() const {
  auto languages = std::make_unique<PerSeat<Language>>();
  RoshamboRecord record = record_;
  for (const Seat seat : seats) {
    (*languages)[seat] = *record.players[seat].language;
    record.players[seat].language = &(*languages)[seat];
  }
  return {std::pair(std::move(record), std::move(languages)),
          [](const auto& kept) { return RoshamboRuling(kept.first); }};
}

Fingerprint RoshamboRuling::fingerprint() const {
  constexpr std::size_t many_rounds = 12;
  const auto [first, second] = record_.score.points;
  return {hash_of_moves(record_.rounds) + hash_of_moves(std::array{first, second}),
          record_.rounds.size() >= many_rounds};
}

void RoshamboRuling::write_heading(std::string& out) const {
  out += "Game #";
  append_number(out, record_.number);
  out += ":\n";
}

void RoshamboRuling::write_result(std::string& out) const {
  for (const Seat seat : seats) {
    append_printable(out, record_.players[seat].name);
    out += ": ";
    append_number(out, record_.score.points[seat]);
    out += record_.score.points[seat] == 1 ? " point\n" : " points\n";
  }
  if (const std::optional<Seat> winner = outcome().winner) {
    out += "WINNER: ";
    append_printable(out, record_.players[*winner].name);
    if (const std::optional<std::string> how = early_end(*this)) out += '\n' + *how;
  } else {
    out += outcome().ending == Ending::open ? "UNFINISHED GAME" : "TIED GAME";
  }
  out += "\n\n";
}

void RoshamboRuling::write_text(std::string& out) const {
  write_heading(out);
  write_result(out);
}

void RoshamboRuling::write_explanation(std::string& out) const {
  stream_explanation(out, [] { return true; });
}

void RoshamboRuling::stream_explanation(std::string& out,
                                        const std::function<bool()>& drain) const {
  const auto title = [&](Seat seat) {
    const Player& player = record_.players[seat];
    return fmt::format("{} ({})", printable(player.name), player.language->name);
  };
  const auto row_of = [](const Score& after, Round round) {
    return GridRow{std::to_string(after.rounds), std::string(name_of(round[first_seat])),
                   std::string(name_of(round[second_seat])),
                   fmt::format("{}", fmt::join(after.points, "-")), describe(round)};
  };
  const GridRow titles{"Round", title(first_seat), title(second_seat), "Score"};
  Grid grid("rllll", "  ");
  grid.measure(titles);
  grid.measure(row_of(record_.score, {scissors, scissors}));  // No row is wider.

  write_heading(out);
  if (record_.rounds.empty()) {
    out += "  No rounds were played.\n";
  } else {
    grid.append(out, titles);
  }
  Score running;
  for (const Round round : record_.rounds) {
    running.add(round);
    grid.append(out, row_of(running, round));
    if (!drain()) return;
  }
  write_result(out);
}

void RoshamboRuling::write_play(Json& play) const { write_stored(record_, play); }

void RoshamboRuling::write_detail(Json& verdict) const {
  for (const Player& player : record_.players) {
    verdict["languages"].push_back(player.language->codes.front());
  }
  verdict["rounds"] = record_.score.rounds;
}

}  // namespace ludex::roshambo
