#pragma once

#include <vector>

#include "base/outcome.h"
#include "text/diagnostic.h"

// All that there is to know of an event, whichever kind of file it came from.
namespace ludex::championship {

inline constexpr int most_rounds = 2000;
inline constexpr std::size_t most_rows = 200'000;

/// An extra game is outside the rounds, and decides nothing.
enum class Stage : std::uint8_t { rounds, semi_final, third_place, final, extra };

struct Row {
  std::size_t line = 0;
  int round = 0;               ///< 0 outside the rounds, and in a list without them.
  PerSeat<std::string> names;  ///< The second is empty for a bye.
  std::optional<PerSeat<int>> score;
  std::string transcript;
  Stage stage = Stage::rounds;
  std::optional<Seat> awarded;  ///< The winner, whatever the score.
  bool is_forfeit = false;
  bool has_discs = true;  ///< Otherwise only the winner is known, and the score is 0-0.
  bool has_colours = true;
  bool is_disputed = false;  ///< Its transcript gives another score, so it does not count yet.
  std::vector<std::string> other_cells;

  [[nodiscard]] bool is_bye() const { return names[second_seat].empty(); }
  [[nodiscard]] bool is_play_off() const { return stage != Stage::rounds && stage != Stage::extra; }
  /// Earlier rounds are less.
  [[nodiscard]] std::pair<Stage, int> when() const { return {stage, round}; }
  [[nodiscard]] Outcome outcome() const {
    const PerSeat<int> own = score.value_or(PerSeat<int>());
    const Outcome ended{{own.front(), own.back()},
                        awarded ? awarded : leader(own),
                        true,
                        is_forfeit ? Ending::forfeit : Ending::recorded};
    return ended.if_finished(score.has_value());
  }
  [[nodiscard]] Diagnostic remark(std::string message, Severity severity = Severity::error) const {
    return {.severity = severity, .message = std::move(message), .line = line};
  }
};

/// As a sheet's round column has it.
inline std::string round_name(Stage stage, int round = 0) {
  constexpr std::array names{"", "semi-final", "third-place", "final", "extra"};
  return stage == Stage::rounds ? std::to_string(round) : names[static_cast<std::size_t>(stage)];
}

struct Entrant {
  std::string name;
  bool has_withdrawn = false;
  int rating = 0;  ///< 0 if unknown, and so is `id`.
  int id = 0;      ///< The federation's.
  std::string country;
  std::string surname;  ///< A part of the name, if that is known.
};

enum class System : std::uint8_t { swiss, round_robin, double_round_robin };

struct Settings {
  std::string title, country, date, sender;
  System system = System::swiss;
  int rounds = 0;     ///< As announced, or 0.
  int play_offs = 0;  ///< How many players go on: 0, 2 or 4.
  int final_games = 1;
  bool is_brightwell = false;
  std::optional<double> constant = 6;  ///< None for 64 divided by the number of rounds.
  std::uint64_t seed = 1;
  bool is_closed = false;
};

enum Column { round_column, player1, player2, score1, score2, transcript_column };

struct Layout {
  char delimiter = ',';
  std::array<std::size_t, 6> places{0, 1, 2, 3, 4, std::string::npos};  ///< By Column.
  std::size_t width = 5;
  std::vector<std::string> other_headings;
};

struct Sheet {
  std::vector<Row> rows;
  std::vector<Diagnostic> remarks;
  std::optional<Layout> layout;  ///< None for plain lines.
  /// Each has an error among the remarks, and is not among the rows.
  std::size_t refused_rows = 0;
  std::vector<Row> absences;  ///< Each has one name, like a bye.
  std::vector<Entrant> entrants;
  Settings settings;
  std::vector<std::string> comments;
  /// From another program, which has settled who is who and what counts.
  bool is_imported = false;

  void refuse(Diagnostic error) {
    remarks.push_back(std::move(error));
    ++refused_rows;
  }
};

}  // namespace ludex::championship
