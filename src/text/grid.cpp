#include "text/grid.h"

#include <algorithm>

#include "text/unicode.h"

namespace ludex {

void Grid::measure(const GridRow& row) {
  // One very long name sticks out rather than padding every row.
  constexpr std::size_t widest_column = 48;
  for (std::size_t i = 0; i < row.size(); ++i)
    widths_[i] = std::clamp(display_width(row[i]), widths_[i], widest_column);
}

void Grid::append(std::string& out, const GridRow& row) const {
  std::string line(indent_);
  for (std::size_t i = 0; i < row.size(); ++i) {
    const std::string padding(widths_[i] - std::min(widths_[i], display_width(row[i])), ' ');
    line += alignment_[i] == 'r' ? padding + row[i] : row[i] + padding;
    line += "  ";
  }
  out.append(line, 0, line.find_last_not_of(' ') + 1);
  out += '\n';
}

void append_grid(std::string& out, const std::vector<GridRow>& rows, std::string_view alignment,
                 std::string_view indent) {
  Grid grid(alignment, indent);
  for (const GridRow& row : rows) grid.measure(row);
  for (const GridRow& row : rows) grid.append(out, row);
}

}  // namespace ludex
