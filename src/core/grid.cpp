#include "core/grid.h"

#include <algorithm>

#include "core/unicode.h"

namespace ludex {

void append_grid(std::string& out, const std::vector<GridRow>& rows, std::string_view alignment,
                 std::string_view indent) {
  // One very long name sticks out rather than padding every row.
  constexpr std::size_t widest_column = 48;
  std::vector<std::size_t> widths(alignment.size());
  for (const GridRow& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::clamp(display_width(row[i]), widths[i], widest_column);
    }
  }
  for (const GridRow& row : rows) {
    std::string line(indent);
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - std::min(widths[i], display_width(row[i])), ' ');
      line += alignment[i] == 'r' ? padding + row[i] : row[i] + padding;
      line += "  ";
    }
    out.append(line, 0, line.find_last_not_of(' ') + 1);
    out += '\n';
  }
}

}  // namespace ludex
