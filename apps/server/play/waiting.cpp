#include "server/play/waiting.h"

namespace ludex::server {

void Waiting::ask(Request request, Respond respond) {
  // Proxies give up on a silent connection after half a minute or so.
  constexpr std::chrono::seconds longest_wait(25);
  look({std::move(request), std::move(respond), Clock::now() + longest_wait});
}

void Waiting::look(Waiter waiter) {
  Games::Glimpse now;
  if (const auto failure = failure_of([&] { now = games_.glimpse(waiter.request.id); }))
    return waiter.respond(*failure);
  if (now.stamp != waiter.request.parameter("after") || Clock::now() >= waiter.deadline ||
      *waiter.request.is_abandoned)
    return waiter.respond({ok, std::move(now.body)});
  waiter.next_look = now.time_to_change
                         ? std::min(waiter.deadline, Clock::now() + *now.time_to_change)
                         : waiter.deadline;
  waiter.revision = now.revision;
  {
    const std::scoped_lock lock(mutex_);
    waiters_.emplace(now.number, std::move(waiter));
  }
  // A change may have come between the glimpse and now.
  failure_of([&] {
    if (file_.revision_of(now.number) != now.revision) wake(now.number);
  });
}

void Waiting::wake(std::int64_t game) {
  const std::scoped_lock lock(mutex_);
  while (auto entry = waiters_.extract(game))
    lane_.post([this, waiter = std::move(entry.mapped())] { look(waiter); });
}

void Waiting::look_around() {
  const bool has_changed = file_.has_changed_elsewhere();
  std::vector<std::pair<std::int64_t, std::optional<std::int64_t>>>
      suspects;  // no revision if due anyway
  {
    const std::scoped_lock lock(mutex_);
    for (const auto& [game, waiter] : waiters_) {
      const bool is_due = Clock::now() >= waiter.next_look || *waiter.request.is_abandoned;
      if (is_due || has_changed)
        suspects.emplace_back(game, is_due ? std::nullopt : std::optional(waiter.revision));
    }
  }
  for (const auto& [game, revision] : suspects) {
    if (!revision || file_.revision_of(game) != revision) wake(game);
  }
}

}  // namespace ludex::server
