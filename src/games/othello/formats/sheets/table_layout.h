#pragma once

#include <optional>
#include <string>
#include <vector>

#include "text/line_reader.h"

namespace ludex::othello {

/// How a table of games or positions is laid out, as told from its first two rows.
struct TableLayout {
  enum class Meaning {
    tag,
    moves,
    start,
    mover,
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

  /// None unless the line after `skipped` others begins a table with moves or boards.
  static std::optional<TableLayout> at(LineReader& lines, std::size_t skipped);

  char delimiter;
  std::vector<Column> columns;
  std::size_t play = 0;          ///< The column of moves, or of boards if there are no moves.
  std::size_t heading_line = 0;  ///< 0 if there are no headings.
  bool has_only_boards = false;
};

/// How many moves the cell has, if it is a list of them.
int count_moves(std::string_view cell);

/// Markdown's line under the headings.
inline bool is_table_rule(std::string_view line) {
  return line.find_first_not_of("|-: ") == std::string_view::npos;
}

}  // namespace ludex::othello
