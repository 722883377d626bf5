#pragma once

#include "text/diagnostic.h"

// Players' names, as the list and the sheet both take them.
namespace ludex::championship {

inline constexpr std::size_t longest_name = 100;

/// The name in a cell, without the marks that steer a spreadsheet or the direction of writing.
Result<std::string> name_in(std::string_view cell);

/// What a line's first '#' means. "# Ada" is a comment, "#1 Fan" a name, and "#Ada" may be either.
enum class Hash { none, comment, doubtful };
Hash hash_of(std::string_view line);

}  // namespace ludex::championship
