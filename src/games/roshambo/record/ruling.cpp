#include "games/roshambo/record/ruling.h"

#include <fmt/format.h>

#include <charconv>
#include <nlohmann/json.hpp>

#include "games/roshambo/record/stored.h"
#include "text/grid.h"
#include "text/unicode.h"

namespace ludex::roshambo {
namespace {

/// Writes into room that has been made once. On a sheet of short games, appending to a string piece
/// by piece would take longer than judging.
class Appender {
 public:
  Appender(std::string& out, std::size_t most) : out_(out) {
    const std::size_t size = out.size();
    out.resize(size + most);
    end_ = out.data() + size;
  }
  Appender(const Appender&) = delete;
  Appender& operator=(const Appender&) = delete;
  ~Appender() { out_.resize(end_ - out_.data()); }

  Appender& operator<<(std::string_view text) {
    end_ = std::copy(text.begin(), text.end(), end_);
    return *this;
  }
  Appender& operator<<(std::uint64_t number) {
    end_ = std::to_chars(end_, end_ + 20, number).ptr;
    return *this;
  }

 private:
  std::string& out_;
  char* end_;
};

constexpr std::size_t room_for_words = 128;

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
  Appender(out, room_for_words / 4) << "Game #" << record_.number << ":\n";
}

void RoshamboRuling::write_result(std::string& out) const {
  PerSeat<std::string> spelled_out;
  PerSeat<std::string_view> names = players();
  for (const Seat seat : seats) {
    if (!is_plain_ascii(names[seat])) names[seat] = spelled_out[seat] = printable(names[seat]);
  }
  const Outcome result = outcome();
  const std::string how =
      result.winner && result.ending != Ending::played ? early_end(*this).value_or("") : "";
  Appender text(out,
                room_for_words + 2 * (names.front().size() + names.back().size()) + how.size());
  for (const Seat seat : seats) {
    text << names[seat] << ": " << result.score[seat];
    result.score[seat] == 1 ? text << " point\n" : text << " points\n";
  }
  if (result.winner)
    text << "WINNER: " << names[*result.winner];
  else
    result.ending == Ending::open ? text << "UNFINISHED GAME" : text << "TIED GAME";
  if (!how.empty()) text << "\n" << how;
  text << "\n\n";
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
