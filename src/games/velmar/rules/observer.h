#pragma once

#include "game/encoder.h"
#include "games/velmar/rules/rules.h"

namespace ludex::velmar {

/// A seat's View as numbers. It reads the state itself, since making a view takes longer than a
/// step.
struct Observer {
  using Cell = float;

  static Encoding encoding(const VelmarRules& rules);
  static void write(const VelmarRules& rules, const VelmarRules::State& state, Seat seat,
                    float* cells);
};

}  // namespace ludex::velmar
