#include <fmt/core.h>

#include "api/inside.h"
#include "text/phrases.h"

namespace ludex {
inline namespace v1 {
namespace {

std::string text_of_error(const Diagnostic& diagnostic) {
  if (diagnostic.file.empty()) return diagnostic.message;
  std::string text = to_string(diagnostic);
  return text.erase(text.find_last_not_of('\n') + 1);
}

/// The one with that name, from a list of named things.
template <class Named>
const Named& find_named(const std::vector<Named>& all, std::string_view noun,
                        std::string_view name) {
  std::vector<std::string> names;
  for (const Named& one : all) {
    if (one.name == name) return one;
    names.emplace_back(one.name);
  }
  refuse(unknown(noun, name, names));
}

SharedGame checked_game(std::string_view name,
                        const std::multimap<std::string, std::string>& given) {
  const GameType type = find_named(game_types(), "game", name);
  GameOptions options;
  for (const auto& [key, value] : given) {
    if (given.count(key) > find_named(type.options, "option", key).most_uses)
      refuse(fmt::format("the option {} is given too often", quote(key)));
    options.emplace(key, OptionValue{'<' + key + '>', value});
  }
  std::vector<Diagnostic> notes;
  return or_throw(type.make(options, notes));
}

}  // namespace

Error::Error(Diagnostic diagnostic)
    : runtime_error(text_of_error(diagnostic)), diagnostic_(std::move(diagnostic)) {}

Game::Game(std::string_view name, const std::multimap<std::string, std::string>& options)
    : Game(Inside::game(name, checked_game(name, options))) {}

std::string_view Game::name() const { return parts_->name; }
int Game::version() const { return encoder_in(*this).encoding().version; }
int Game::num_actions() const { return encoder_in(*this).encoding().actions; }
std::vector<std::size_t> Game::observation_shape() const {
  return encoder_in(*this).encoding().shape;
}

std::string Game::move(int action) const {
  if (!encoder_in(*this).is_move(action))
    refuse(
        fmt::format("an action of {} is from 0 to {}, not {}", name(), num_actions() - 1, action));
  return parts_->game->name(action);
}

State Game::start(std::uint64_t seed) const {
  return Inside::state(*this, parts_->game->start(Rng(seed, "deal")));
}

State Game::position(std::string_view view, std::uint64_t seed) const {
  const inner::State usual = parts_->game->start(Rng(seed, "deal"));
  return Inside::state(*this, or_throw(read_position(usual, view, Rng(seed, "hidden"))));
}

}  // namespace v1
}  // namespace ludex
