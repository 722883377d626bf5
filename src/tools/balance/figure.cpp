#include "tools/balance/figure.h"

#include <nlohmann/json.hpp>

namespace ludex::balance {

Json Figure::saved() const {
  Mean mean = mean_;
  Json json;
  for (const double* sum : mean.sums()) json.push_back(plain_number(*sum));
  return json;
}

void Figure::resume(const JsonValue& saved) {
  const auto sums = mean_.sums();
  if (saved.items().size() != sums.size()) saved.reject("this is no saved figure");
  for (std::size_t at = 0; at < sums.size(); ++at) *sums[at] = saved.children[at].real(-1e15, 1e15);
  if (saved.children[0].integer(0, 1'000'000'000) > 0 &&
      (std::isnan(value()) || value() < least_ || value() > most_))
    saved.reject("no games give this figure");
}

}  // namespace ludex::balance
