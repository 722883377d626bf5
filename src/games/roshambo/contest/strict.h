#pragma once

#include "games/roshambo/contest/sheet_lines.h"

// What the contest asks of a line beyond being understood.
namespace ludex::roshambo {

Status check_player(const Line& line, const Player& player);

/// `number` counts the game's rounds from 1.
Status check_round(const Line& line, const PerSeat<Player>& players, Round round,
                   std::int64_t number);

}  // namespace ludex::roshambo
