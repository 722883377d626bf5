#include "arena/engine/thinker.h"

namespace ludex::arena {

Thinker::Thinker(GameType type, BotSpec spec, std::uint64_t seed)
    : type_(std::move(type)), spec_(std::move(spec)), seed_(seed) {
  spec_.allow = [this](const Allowance& own) {
    return own.is_set() && !request_.overrides ? own : request_.allowance;
  };
  spec_.watch = [this](const Thought& thought) {
    return !request_.watch || request_.watch(thought);
  };
}

Result<std::unique_ptr<Thinker>> Thinker::make(const GameType& type, GameOptions options,
                                               BotSpec spec, std::uint64_t seed) {
  std::unique_ptr<Thinker> thinker(new Thinker(type, std::move(spec), seed));
  if (const Status loaded = thinker->load(std::move(options)); !loaded)
    return Failure(loaded.error());
  const Result<Bot> trial = thinker->match_->make_bot(thinker->spec_, first_seat, {});
  if (!trial) return Failure(trial.error());
  return thinker;
}

Status Thinker::load(GameOptions options) {
  std::vector<Diagnostic> notes;
  return type_.make(options, notes).map([&](std::unique_ptr<Game> game) {
    options_ = std::move(options);
    game_.swap(game);  // The old match goes before its game does.
    new_game();
  });
}

Status Thinker::set_option(const std::string& name, std::string_view value) {
  GameOptions options = options_;
  options.erase(name);
  options.emplace(name, OptionValue{name, std::string(value)});
  return load(std::move(options));
}

void Thinker::set_seed(std::uint64_t seed) {
  seed_ = seed;
  games_ = 0;
  new_game();
}

void Thinker::new_game() {
  bots_ = {};
  match_ = game_->start_match(Rng(seed_, "deal").fork(++games_));
}

std::string Thinker::think(Request request) {
  request_ = std::move(request);
  const Seat seat = *match_->to_move();
  if (!bots_[seat])
    bots_[seat] = match_->make_bot(spec_, seat, Rng(seed_, "bot").fork(games_).fork(seat)).value();
  return bots_[seat]();
}

void speak(std::string_view protocol, Thinker& thinker, Conversation& referee) {
  if (protocol == "gtp") return speak_gtp(thinker, referee);
  if (protocol == "nboard") return speak_nboard(thinker, referee);
  speak_ugi(thinker, referee, protocol == "cutegames");
}

}  // namespace ludex::arena
