#pragma once

#include <vector>

#include "base/outcome.h"
#include "text/line_reader.h"

// A director's results sheet, as it is written. docs/championships.md describes it.
namespace ludex::championship {

inline constexpr int most_rounds = 2000;
inline constexpr std::size_t most_rows = 200'000;

struct Row {
  std::size_t line = 0;
  int round = 0;               ///< 0 in a list without rounds.
  PerSeat<std::string> names;  ///< The second is empty for a bye.
  std::optional<PerSeat<int>> score;
  std::string transcript;
  bool is_disputed = false;  ///< Its transcript gives another score, so it does not count yet.

  [[nodiscard]] bool is_bye() const { return names[second_seat].empty(); }
  [[nodiscard]] Diagnostic remark(std::string message, Severity severity = Severity::error) const {
    return {.severity = severity, .message = std::move(message), .line = line};
  }
};

enum Column { round_column, player1, player2, score1, score2, transcript_column };

struct Layout {
  char delimiter = ',';
  std::array<std::size_t, 6> places{0, 1, 2, 3, 4, std::string::npos};  ///< By Column.
  std::size_t width = 5;
};

struct Sheet {
  std::vector<Row> rows;
  std::vector<Diagnostic> remarks;
  std::optional<Layout> layout;  ///< None for plain lines.
  std::size_t refused_rows =
      0;  ///< Each has an error among the remarks, and is not among the rows.
};

/// It takes no line but comments.
bool opens_sheet(LineReader& lines);
Sheet read_sheet(LineReader& lines);

}  // namespace ludex::championship
