#pragma once

#include <vector>

#include "text/source.h"

namespace ludex::championship {

inline constexpr std::size_t most_entrants = 1000;

struct Entrant {
  std::string name;
  bool has_withdrawn = false;
};

/// A name a line, followed by "(withdrawn)" for one who has, or a table with a column of names.
Result<std::vector<Entrant>> read_entrants(Source bytes);

}  // namespace ludex::championship
