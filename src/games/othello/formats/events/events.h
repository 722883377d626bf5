#pragma once

#include "game/results_sheet.h"
#include "text/line_reader.h"

// The files in which other programs keep a whole event. docs/championships.md describes them.
namespace ludex::othello {

inline constexpr std::size_t most_event_players = 2000;

/// The World Othello Federation's .ELO file.
bool opens_elo(LineReader& lines, std::size_t skipped);
championship::Sheet read_elo(LineReader& lines);

bool opens_flip_the_disc(LineReader& lines, std::size_t skipped);
championship::Sheet read_flip_the_disc(LineReader& lines);

/// An entrant of this name. A namesake of an earlier one gets the id as well.
championship::Entrant& enter(championship::Sheet& sheet, int id, std::string_view surname,
                             std::string_view given_name);

}  // namespace ludex::othello
