#include <nlohmann/json.hpp>

#include "module/module.h"

namespace ludex::python {
namespace {

/// As JSON and as text.
std::pair<std::string, std::string> rank(const std::vector<v1::Record>& records,
                                         const std::optional<std::string>& anchor, double elo) {
  Standings standings;
  std::size_t place = 0;
  for (const v1::Record& record : records) {
    const Ruling& ruling = Inside::of(record).record.ruling();
    if (ruling.game() != Inside::of(records.front()).record.ruling().game())
      refuse("the records are of more than one game");
    standings.add(ruling.players(), GameResult(ruling, ++place));
  }
  if (anchor) or_throw(standings.set_anchor(*anchor, elo));
  const RankBy order = standings.fair_order();
  return {to_text(standings_json(standings, order)), standings_text(standings, order)};
}

}  // namespace

void bind_standings(py::module_& module) {
  module.attr("largest_anchor_elo") = Anchor::largest_elo;
  module.def("standings", rank);
}

}  // namespace ludex::python
