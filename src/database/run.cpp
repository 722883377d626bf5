#include "database/run.h"

#include "text/fields.h"
#include "text/phrases.h"

namespace ludex::arena {

Result<Shard> parse_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::uint64_t number = parse_number(text.substr(0, slash)).value_or(0);
  const std::uint64_t count = parse_number(text.substr(slash + 1)).value_or(0);
  if (slash == std::string_view::npos || number < 1 || number > count || count > 100'000)
    return fail("a shard is K/N, with K from 1 to N and N up to 100000, not " + quote(text));
  return Shard{number, count};
}

}  // namespace ludex::arena
