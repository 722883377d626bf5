#include "game/encoder.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace ludex {

Batch::Batch(const BatchJob& job)
    : actions_(job.size), crew_(std::clamp<std::size_t>(job.size / block, 1, job.threads)) {}

Status Batch::step(std::span<const std::int64_t> actions, const BatchArrays& arrays) {
  const std::size_t size = actions_.size();
  if (actions.size() != size)
    return fail(
        fmt::format("expected {} actions, one for each game, not {}", size, actions.size()));
  std::ranges::transform(actions, actions_.begin(), [](std::uint64_t action) {
    return static_cast<Action>(std::min<std::uint64_t>(action, std::numeric_limits<Action>::max()));
  });
  if (const std::optional<std::size_t> game = find_illegal(actions_))
    return fail(fmt::format("action {} is illegal at index {}", actions[*game], *game));

  const std::size_t blocks = (size + block - 1) / block;
  const auto edge = [&](std::size_t share) {
    return std::min(blocks * share / crew_.size() * block, size);
  };
  crew_.run([&](std::size_t share) { play(edge(share), edge(share + 1), actions_, arrays); });
  return {};
}

}  // namespace ludex
