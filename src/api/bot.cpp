#include <fmt/core.h>

#include "api/inside.h"

namespace ludex {
inline namespace v1 {

struct Bot::Parts {
  /// The bot of one seat in one game.
  struct Seated {
    inner::Bot bot;
    std::shared_ptr<const void> lineage;
    std::vector<Action> history;
  };

  Game game;
  BotSpec spec;
  Rng rng;
  Poll poll;
  PerSeat<Seated> seated;
  std::uint64_t seatings = 0;
};

Bot::Bot(const Game& game, std::string_view spec, std::uint64_t seed)
    : parts_(std::make_unique<Parts>(Parts{
          game, or_throw(parse_built_in_bot(spec, *Inside::of(game).game)), Rng(seed, "bot")})) {
  Poll& poll = parts_->poll;
  parts_->spec.allow = [&](const Allowance& own) { return own.until(poll.source.get_token()); };
  parts_->spec.watch = [&](const Thought& /*so_far*/) { poll.ask(); };
}

Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

int Bot::choose(const State& state, const KeepGoing& keep_going) {
  const auto& [game, now, lineage] = Inside::of(state);
  if (game.name() != parts_->game.name())
    refuse(fmt::format("this bot plays {}, not {}", parts_->game.name(), game.name()));
  const std::optional<Seat> seat = now.to_move();
  if (!seat) refuse("the game is over");

  Parts::Seated& own = parts_->seated[*seat];
  if (own.lineage != lineage ||
      std::ranges::mismatch(own.history, now.history()).in1 != own.history.end())
    own = {or_throw(now.game().make_bot(parts_->spec, parts_->rng.fork(parts_->seatings++))),
           lineage};
  own.history.assign(now.history().begin(), now.history().end());
  parts_->poll = {keep_going};
  return own.bot(now.view(*seat));
}

}  // namespace v1
}  // namespace ludex
