#include "games/roshambo/contest/contest.h"

#include <set>
#include <utility>

#include "games/roshambo/contest/round_cache.h"
#include "games/roshambo/contest/sheet_lines.h"

namespace ludex::roshambo {
namespace {

bool is_player(const Line* line, const Languages& languages) {
  return line != nullptr && parse_player(*line, languages) && !looks_like_round(*line, languages);
}

bool opens_sheet(LineReader& lines, std::size_t skipped, const Languages& languages) {
  const auto player_at = [&](std::size_t index) {
    const Line* line = lines.peek(skipped + index);
    return line != nullptr && parse_player(*line, languages);
  };
  return player_at(0) && player_at(1) && !is_player(lines.peek(skipped + 2), languages);
}

Likeness resembles_sheet(LineReader& lines, std::size_t skipped, const Languages& languages) {
  if (looks_like_round(*lines.peek(skipped), languages)) return Likeness::near;
  const Line* third = lines.peek(skipped + 2);
  const bool in_part = is_player(lines.peek(skipped), languages) ||
                       is_player(lines.peek(skipped + 1), languages) ||
                       (third != nullptr && looks_like_round(*third, languages));
  return in_part ? Likeness::faint : Likeness::none;
}

class SheetReader {
 public:
  SheetReader(const Languages& languages, LineReader& lines, ReadMode mode, Listener& listener)
      : languages_(languages), lines_(lines), mode_(mode), listener_(listener) {}

  void read() {
    while (listener_.wants_more() && !(mode_.keyboard && last_mark_ == Mark::dot)) {
      if (last_mark_ == Mark::dash && !mode_.strict && !mode_.keyboard) read_plain_games();
      if (!listener_.wants_more()) return;
      const std::optional<Line> line = lines_.next();
      if (!line) {
        if (last_mark_ != Mark::dot)
          warn({.line = last_line_}, "the sheet does not end with a '.' line");
        return;
      }
      if (takes_mark(*line)) {
        warn(line->start(), "no game before this mark");
        continue;
      }
      if (last_mark_ == Mark::dot) warn(line->start(), "the sheet goes on after its '.'");
      read_game(*line);
    }
  }

 private:
  /// Judges games whose every line is plain or has been met before. Any other is left unread.
  void read_plain_games() {
    std::size_t first_line = 0;
    int seated = 0;
    std::uint32_t pairing = 0;
    lines_.skip_recognised([&](std::string_view text, std::size_t number) {
      if (seated < 2) {
        if (seated == 0) first_line = number, clear_rounds();
        if (!plain_players_.read(text, record_.players[seated])) return Glance::unknown;
        if (++seated == 2) pairing = pairing_of_players();
        return Glance::read_on;
      }
      if (text != "-") return add_if_known(text, pairing) ? Glance::read_on : Glance::unknown;
      number_game(first_line);
      listener_.on_verdict(origin_, RoshamboRuling(record_));
      last_line_ = number;
      seated = 0;
      return listener_.wants_more() ? Glance::skip : Glance::skip_and_stop;
    });
  }

  void number_game(std::size_t first_line) {
    origin_ = {origin_.number + 1, first_line};
    record_.number = origin_.number;
  }

  void clear_rounds() {
    record_.score = {};
    record_.rounds.clear();
  }

  [[nodiscard]] std::uint32_t pairing_of_players() const {
    const auto index_of = [&](Seat seat) {
      return record_.players[seat].language - languages_.all().data();
    };
    return static_cast<std::uint32_t>(index_of(first_seat) << 16 | index_of(second_seat));
  }

  bool add_if_known(std::string_view text, std::uint32_t pairing) {
    const Round* known = cache_.find(text, pairing);
    if (known != nullptr) add(*known);
    return known != nullptr;
  }

  void read_game(const Line& first) {
    number_game(first.number);
    clear_rounds();
    warned_.clear();
    last_mark_.reset();
    rejected_ = false;

    if (const Status seated = read_players(first); !seated) {
      reject(seated.error());
      skip_game();
      return;
    }
    read_rounds();
    if (!rejected_) listener_.on_verdict(origin_, RoshamboRuling(record_));
  }

  Status read_players(const Line& first) {
    std::optional<Line> line = first;
    for (const Seat seat : seats) {
      if (seat == second_seat) line = lines_.next();
      if (!line || takes_mark(*line))
        return fail({.line = origin_.line}, "the second player is missing");
      Result<Player> player = parse_player(*line, languages_);
      if (!player) return Failure(player.error());
      if (mode_.strict) enforce(check_player(*line, *player));
      record_.players[seat] = std::move(*player);
    }
    return {};
  }

  void read_rounds() {
    const std::uint32_t pairing = pairing_of_players();
    const auto glance = [&](std::string_view text, std::size_t /*number*/) {
      return add_if_known(text, pairing) ? Glance::skip : Glance::unknown;
    };
    while (!mode_.strict || listener_.wants_more()) {
      if (!mode_.strict) lines_.skip_recognised(glance);
      const std::optional<Line> line = lines_.next();
      if (!line || takes_mark(*line)) return;
      if (!add_if_known(line->text, pairing) && !read_new_round(*line, pairing)) return;
    }
  }

  /// False if the line turns out to start the next game.
  bool read_new_round(const Line& line, std::uint32_t pairing) {
    Result<ParsedRound> parsed = parse_round(line, record_.players, languages_);
    if (!parsed) {
      if (starts_game(line)) return false;
      reject(parsed.error());
      return true;
    }
    add(parsed->round);
    if (mode_.strict) {
      enforce(check_round(line, record_.players, parsed->round, record_.score.rounds));
    } else if (parsed->warnings.empty()) {
      cache_.remember(line.text, pairing, parsed->round);
    }
    // Each borrowed word is pointed out once a game.
    for (Diagnostic& warning : parsed->warnings) {
      constexpr std::size_t most_remembered = 256;
      if (warned_.size() == most_remembered) warned_.clear();
      if (warned_.insert(warning.message).second)
        listener_.on_diagnostic(origin_, std::move(warning));
    }
    return true;
  }

  /// If this line and the next are players, leaves them both to be read.
  bool starts_game(const Line& line) {
    if (!is_player(&line, languages_)) return false;
    lines_.put_back(line);
    if (!is_player(lines_.peek(1), languages_)) {
      lines_.next();
      return false;
    }
    warn(lines_.peek()->start(), "a new game starts here with no '-' before it");
    return true;
  }

  void add(Round round) {
    record_.score.add(round);
    if (mode_.keep_moves) record_.rounds.push_back(round);
  }

  bool takes_mark(const Line& line) {
    last_line_ = line.number;
    const std::optional<Mark> mark = parse_mark(line);
    if (mark) last_mark_ = mark;
    if (mark && mode_.strict) enforce(line.must_read(mark == Mark::dot ? "." : "-"));
    return mark.has_value();
  }

  /// Until a round has gone by, two player lines are likelier this game's own than the next one's.
  void skip_game() {
    bool saw_round = false;
    while (!last_mark_) {
      const std::optional<Line> line = lines_.next();
      if (!line || takes_mark(*line)) return;
      if (looks_like_round(*line, languages_)) {
        saw_round = true;
      } else if (saw_round && starts_game(*line)) {
        return;
      }
    }
  }

  void enforce(const Status& status) {
    if (!status) listener_.on_diagnostic(origin_, status.error());
  }

  /// A game gets one error: its first.
  void reject(const Diagnostic& error) {
    if (!std::exchange(rejected_, true)) listener_.report_game(origin_, error);
  }

  /// About the sheet rather than a game.
  void warn(const Place& place, std::string message) {
    listener_.on_diagnostic({}, diagnose(Severity::warning, place, std::move(message)));
  }

  const Languages& languages_;
  LineReader& lines_;
  ReadMode mode_;
  Listener& listener_;
  RoundCache cache_;
  PlainPlayers plain_players_{languages_};
  std::optional<Mark> last_mark_;
  std::size_t last_line_ = 0;

  // The game being read.
  Origin origin_;
  RoshamboRecord record_;
  bool rejected_ = false;
  std::set<std::string> warned_;
};

}  // namespace

Format sheet_format(const Languages& languages) {
  return {contest_format_name,
          [&](LineReader& lines, std::size_t skipped) {
            return opens_sheet(lines, skipped, languages);
          },
          [&](LineReader& lines, std::size_t skipped) {
            return resembles_sheet(lines, skipped, languages);
          },
          [&](LineReader& lines, ReadMode mode, Listener& listener) {
            SheetReader(languages, lines, mode, listener).read();
          }};
}

}  // namespace ludex::roshambo
