#include "server/api.h"

namespace ludex::server {

using service::failure_of;

Api::Api(service::Service::Setup setup, std::unique_ptr<GameFile> file)
    : file_(std::move(file)),
      service_(
          [&] {
            setup.now = milliseconds_since_1970;
            setup.on_change = [this](std::int64_t game) { wake(game); };
            return std::move(setup);
          }(),
          *file_) {}

void Api::handle(service::Request request, const Respond& respond) {
  // Proxies give up on a silent connection after half a minute or so.
  constexpr std::chrono::seconds longest_wait(25);
  Lane& lane = lanes_[static_cast<std::size_t>(service_.effort_of(request))];
  const auto call =
      std::make_shared<Call>(Call{std::move(request), respond, Clock::now() + longest_wait});
  if (const service::Client client = call->request.client;
      !lane.offer(client, [this, call] { answer(std::move(*call)); }))
    respond(service::error_response(
        service::too_many,
        "the server is busy with other requests of that kind; try again in a moment"));
}

void Api::answer(Call call) {
  std::optional<service::Games::Glimpse> now;
  if (const auto failure = failure_of([&] { now = service_.look(call.request); }))
    return call.respond(*failure);
  if (!now) return call.respond(service_.call(std::move(call.request)));
  if (now->stamp != call.request.parameter("after") || Clock::now() >= call.deadline ||
      call.request.stop.stop_requested())
    return call.respond({service::ok, std::move(now->body)});
  call.next_look = now->time_to_change
                       ? std::min(call.deadline, Clock::now() + *now->time_to_change)
                       : call.deadline;
  call.revision = now->revision;
  // A hang-up is noticed late, so nobody need be there when it wakes. Who is will ask again.
  call.request.query.emplace("away", "1");
  {
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(now->number, std::move(call));
  }
  // A change may have come between the glimpse and now.
  failure_of([&] {
    if (file_->revision_of(now->number) != now->revision) wake(now->number);
  });
}

void Api::wake(std::int64_t game) {
  const std::scoped_lock lock(mutex_);
  while (auto entry = waiting_.extract(game))
    lanes_.front().post([this, call = std::move(entry.mapped())] { answer(call); });
}

void Api::look_around() {
  const bool has_changed = file_->has_changed_elsewhere();
  // With no revision if it is due anyway.
  std::vector<std::pair<std::int64_t, std::optional<std::int64_t>>> suspects;
  {
    const std::scoped_lock lock(mutex_);
    for (const auto& [game, call] : waiting_) {
      const bool is_due = Clock::now() >= call.next_look || call.request.stop.stop_requested();
      if (is_due || has_changed)
        suspects.emplace_back(game, is_due ? std::nullopt : std::optional(call.revision));
    }
  }
  for (const auto& [game, revision] : suspects) {
    if (!revision || file_->revision_of(game) != revision) wake(game);
  }
}

void Api::keep_house(const std::stop_token& stop) {
  constexpr int looks_a_second = 40;
  for (int looks = 1; !stop.stop_requested(); looks = (looks + 1) % looks_a_second) {
    std::this_thread::sleep_for(Milliseconds(1000 / looks_a_second));
    failure_of([&] { look_around(); });
    if (looks == 0) failure_of([&] { file_->settle(); });
  }
}

}  // namespace ludex::server
