#include "protocols/thinker.h"

#include "game/notation.h"

namespace ludex {

Thinker::Thinker(GameType type, GameOptions options, const Game& game, BotSpec spec,
                 std::uint64_t seed)
    : type_(std::move(type)),
      options_(std::move(options)),
      spec_(std::move(spec)),
      seed_(seed),
      start_(game.start(Rng(seed, "deal").fork(games_))) {
  spec_.allow = [this](const Allowance& own) {
    return (own.is_set() && !request_.overrides ? own : request_.allowance)
        .until(stop_.get_token());
  };
  spec_.watch = [this](const Thought& thought) { request_.watch(thought); };
}

Result<std::unique_ptr<Thinker>> Thinker::make(const GameType& type, GameOptions options,
                                               BotSpec spec, std::uint64_t seed) {
  std::vector<Diagnostic> notes;
  const Result<SharedGame> game = type.make(options, notes);
  const Result<Bot> trial = game ? (*game)->make_bot(spec, {}) : Failure(game.error());
  if (!trial) return Failure(trial.error());
  return std::unique_ptr<Thinker>(
      new Thinker(type, std::move(options), **game, std::move(spec), seed));
}

Status Thinker::set_option(const std::string& name, std::string_view value) {
  GameOptions options = options_;
  options.erase(name);
  options.emplace(name, OptionValue{name, std::string(value)});
  std::vector<Diagnostic> notes;
  return type_.make(options, notes).map([&](const SharedGame& game) {
    options_ = std::move(options);
    deal(*game);
  });
}

void Thinker::set_seed(std::uint64_t seed) {
  seed_ = seed;
  games_ = 0;
  new_game();
}

void Thinker::new_game() { deal(game()); }

void Thinker::deal(const Game& game) {
  bots_ = {};
  state_ = start_ = game.start(Rng(seed_, "deal").fork(++games_));
}

Status Thinker::set_position(std::string_view text) {
  return read_position(start_, text, Rng(seed_, "hidden")).map([&](State state) {
    state_ = std::move(state);
  });
}

Action Thinker::think(Request request) {
  request_ = std::move(request);
  stop_ = {};
  const Seat seat = *state_.to_move();
  if (!bots_[seat])
    bots_[seat] = game().make_bot(spec_, Rng(seed_, "bot").fork(games_).fork(seat)).value();
  return bots_[seat](state_.view(seat));
}

}  // namespace ludex
