#include "service/quota.h"

#include <fmt/core.h>

namespace ludex::service {

void Quota::admit(const Client& client, bool has_bot, const std::function<std::int64_t()>& start) {
  using namespace std::chrono_literals;
  const std::scoped_lock lock(mutex_);
  const Clock::time_point now = Clock::now();
  std::erase_if(open_, [&](const auto& entry) { return now - entry.second.changed > 30min; });
  if (now - day_began_ > 24h) {
    started_today_.clear();
    day_began_ = now;
  }
  const std::size_t most_local = has_bot ? local_bot_games : local_games;
  const std::size_t most = client.is_local ? most_local : visitors_games;
  const std::size_t open = std::ranges::count_if(open_, [&](const auto& entry) {
    return entry.second.client == client.address &&
           (!client.is_local || entry.second.has_bot == has_bot);
  });
  if (open >= most)
    throw Refusal(too_many, fmt::format("{} games are open; finish or close one", most));
  if (!client.is_local && started_today_[client.address] >= visitors_games_a_day)
    throw Refusal(too_many,
                  fmt::format("one machine may start {} games a day", visitors_games_a_day));
  open_[start()] = {client.address, has_bot, now};
  ++started_today_[client.address];
}

void Quota::note_change(std::int64_t game, bool is_over) {
  const std::scoped_lock lock(mutex_);
  if (is_over) open_.erase(game);
  if (open_.contains(game)) open_[game].changed = Clock::now();
}

}  // namespace ludex::service
