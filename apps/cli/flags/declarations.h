// Each function declares a command, or a few, with its flags and help.
#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "cli/inputs.h"

namespace ludex::cli {

/// What all commands are declared with.
struct Program {
  const GameTypes& games;
  Console& console;
};

void add_judge(CLI::App& app, Program program);
void add_convert(CLI::App& app, Program program);

void add_pair(CLI::App& app, Program program);
void add_standings(CLI::App& app, Program program);

void add_validate(CLI::App& app, Program program);
void add_generate(CLI::App& app, Program program);
void add_grade(CLI::App& app, Program program, const std::vector<std::string>& after_dashes);

void add_play(CLI::App& app, Program program);
void add_bots(CLI::App& app, Program program);
void add_match(CLI::App& app, Program program);
void add_selfplay(CLI::App& app, Program program);
void add_engine(CLI::App& app, Program program);
void add_serve(CLI::App& app, Program program);
void add_bench(CLI::App& app, Program program);

void add_othello_engine(CLI::App& app, Program program);
void add_othello_study(CLI::App& app, Program program);

void add_cards(CLI::App& app, Program program);
void add_balance(CLI::App& app, Program program);

}  // namespace ludex::cli
