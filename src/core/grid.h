#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ludex {

using GridRow = std::vector<std::string>;

/// Appends rows of printable text as aligned columns. `alignment` has an 'l' or 'r' for each
/// column.
void append_grid(std::string& out, const std::vector<GridRow>& rows, std::string_view alignment,
                 std::string_view indent = "");

}  // namespace ludex
