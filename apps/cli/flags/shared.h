// What the declarations of several commands have in common.
#pragma once

#include <fmt/core.h>

#include <charconv>
#include <limits>

#include "cli/flags/declarations.h"
#include "cli/limits.h"
#include "text/phrases.h"

namespace ludex::cli {

inline constexpr std::size_t most_threads = 1024;

/// Adds a command whose options live as long as its callback.
template <class Options>
std::pair<CLI::App&, Options&> add_command(CLI::App& parent, const char* name, const char* help,
                                           Console& console,
                                           void (*run)(const Options&, Console&)) {
  const auto options = std::make_shared<Options>();
  CLI::App* command = parent.add_subcommand(name, help);
  command->callback([options, run, &console] { run(*options, console); });
  return {*command, *options};
}

/// CLI11's own conversion would read "-1" as a huge number and "010" as eight.
template <class Number>
CLI::Option* add_number(CLI::App& command, const char* flag, Number& number, std::string help,
                        std::type_identity_t<Number> least,
                        std::type_identity_t<Number> most = std::numeric_limits<Number>::max()) {
  const auto parse = [=, &number](const std::string& text) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() ||
        std::clamp(number, least, most) != number) {
      throw CLI::ValidationError(
          flag, fmt::format("expected a {}number from {} to {}, not {}",
                            std::is_integral_v<Number> ? "whole " : "", least, most, quote(text)));
    }
  };
  if (number >= least) help += fmt::format(" (default: {})", number);
  return command.add_option_function<std::string>(flag, parse, help)->type_name("N");
}

void add_game_options(CLI::App& command, const GameTypes& games, OptionValues& values,
                      Use use = Use::reading, std::string_view only_game = "");
void add_input_options(CLI::App& command, const GameTypes& games, InputOptions& input);
std::vector<std::string> game_names(const GameTypes& games);
void add_game(CLI::App& command, const GameTypes& games, GameChoice& game);
void add_seed(CLI::App& command, std::optional<std::uint64_t>& seed, const std::string& help);
void add_selection_options(CLI::App& command, InputOptions& input);
void add_force(CLI::App& command, bool& force);
void add_limit_options(CLI::App& command, LimitOptions& limits, std::string_view usually);

}  // namespace ludex::cli
