#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "base/outcome.h"

namespace ludex {

inline constexpr int no_seat = -1;

/// What has happened at a table since it was set up. Each member is a key of its JSON, and times
/// are in milliseconds.
struct Progress {
  std::vector<std::string> moves;
  /// What the second seat has played while the first is still at its simultaneous turn.
  std::vector<std::string> early_moves;
  bool has_ended_early = false;
  /// How many changes each seat has seen. Its rival's hidden moves are none.
  PerSeat<int> steps{};
  std::size_t handovers = 0;  ///< Of a shared screen, which begins with the first seat.

  PerSeat<bool> is_awaited{};    ///< It has yet to arrive.
  std::size_t untimed = 0;       ///< The first moves, which came before the clocks started.
  PerSeat<std::int64_t> left{};  ///< On the clocks, as they stood at `since`.
  std::int64_t since = 0;

  int resigned = no_seat;
  int out_of_time = no_seat;
  int forfeited = no_seat;
  std::string fault;
  std::string errors;  ///< The last words of the bot that forfeited.

  int asks_undo = no_seat;
  int asked_undo = no_seat;  ///< Whose request has just been answered.
  bool was_undo_granted = false;
  PerSeat<bool> asks_rematch{};
  bool is_deserted = false;  ///< One of the two has left.
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Progress, moves, early_moves, has_ended_early,
                                                steps, handovers, is_awaited, untimed, left, since,
                                                resigned, out_of_time, forfeited, fault, errors,
                                                asks_undo, asked_undo, was_undo_granted,
                                                asks_rematch, is_deserted)

}  // namespace ludex
