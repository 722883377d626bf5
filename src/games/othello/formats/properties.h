#pragma once

#include <functional>
#include <memory>

#include "game/game.h"
#include "games/othello/formats/builder.h"

// The syntax that GGF and SGF share: games in parentheses, made of NAME[value] properties.
namespace ludex::othello {

enum class Dialect {
  ggf,  ///< A flat run, with no escapes. A line may start with a count of its games.
  sgf,  ///< A tree, whose main line is the first branch at each fork.
};

struct Property {
  std::string name;  ///< In capitals.
  std::string value;
  Place place;
};

/// Gives meaning to one game's properties. One with several values comes once for each. In
/// SGF, each ";", "(" and ")" after the first "(" comes too, as a name with no value.
using Interpreter = std::function<void(const Property& property, GameBuilder& game)>;

/// `make_interpreter` is called for each game.
Format property_format(Dialect dialect, const std::function<Interpreter()>& make_interpreter);

}  // namespace ludex::othello
