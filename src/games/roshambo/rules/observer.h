#pragma once

#include "game/encoder.h"
#include "games/roshambo/rules/play.h"

namespace ludex::roshambo {

/// The points and the rounds left, and then the latest throws. The seat's own come first.
struct Observer {
  using Cell = float;

  static Encoding encoding(const RoshamboRules& rules) {
    return {1, throws.size(), {3 + 2 * throws.size() * rules.history()}};
  }

  static void write(const RoshamboRules& rules, const RoshamboRules::State& state, Seat seat,
                    float* cells) {
    for (const Seat side : {seat, opponent(seat)})
      *cells++ = static_cast<float>(state.score.points[side]);
    *cells++ = static_cast<float>(rules.rounds() - state.score.rounds);
    for (int ago = 0; ago < rules.history(); ++ago) {
      const std::optional<Round> round = state.past.round(ago);
      if (!round) break;
      for (const Seat side : {seat, opponent(seat)}) {
        cells[static_cast<Action>(Thrown((*round)[side]))] = 1;
        cells += throws.size();
      }
    }
  }
};

}  // namespace ludex::roshambo
