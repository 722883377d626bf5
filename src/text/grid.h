#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ludex {

using GridRow = std::vector<std::string>;

/// Aligned columns of printable text. `alignment` has an 'l' or 'r' for each column.
class Grid {
 public:
  explicit Grid(std::string_view alignment, std::string_view indent = "")
      : alignment_(alignment), indent_(indent), widths_(alignment.size()) {}

  /// Every row is measured before any is appended.
  void measure(const GridRow& row);
  void append(std::string& out, const GridRow& row) const;

 private:
  std::string_view alignment_;
  std::string_view indent_;
  std::vector<std::size_t> widths_;
};

void append_grid(std::string& out, const std::vector<GridRow>& rows, std::string_view alignment,
                 std::string_view indent = "");

}  // namespace ludex
