#pragma once

#include <optional>
#include <string>
#include <vector>

#include "text/line_reader.h"

namespace ludex::othello {

/// How a table of games is laid out, as told from its first two rows.
struct TableLayout {
  enum class Meaning {
    tag,
    moves,
    start,
    black_name,
    white_name,
    result,
    winner,
    margin,
    black_score,
    white_score
  };

  struct Column {
    Meaning meaning;
    std::string name;
  };

  /// None unless the line after `skipped` others begins a table with a column of moves.
  static std::optional<TableLayout> at(LineReader& lines, std::size_t skipped);

  char delimiter;
  std::vector<Column> columns;
  std::size_t moves = 0;         ///< Their column.
  std::size_t heading_line = 0;  ///< 0 if there are no headings.
};

/// How many moves the cell has, if it is a list of them.
int count_moves(std::string_view cell);

/// Markdown's line under the headings.
inline bool is_table_rule(std::string_view line) {
  return line.find_first_not_of("|-: ") == std::string_view::npos;
}

}  // namespace ludex::othello
