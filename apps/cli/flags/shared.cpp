#include "cli/flags/shared.h"

namespace ludex::cli {

void add_game_options(CLI::App& command, const GameTypes& games, OptionValues& values, Use use,
                      std::string_view only_game) {
  for (const GameType& type : games) {
    if (!only_game.empty() && only_game != type.name) continue;
    for (const OptionSpec& option : type.options) {
      if (use == Use::encoding ? option.first_use != use : option.first_use > use) continue;
      const std::string flag = "--" + std::string(option.name);
      const auto store = [option, flag, &values](const std::vector<std::string>& given) {
        if (given.size() > option.most_uses) throw CLI::ValidationError(flag, "given too often");
        for (const std::string& value : given)
          values.emplace(option.name, OptionValue{value, "", option.names_file()});
      };
      command.add_option_function<std::vector<std::string>>(flag, store, std::string(option.help))
          ->allow_extra_args(false)
          ->option_text(option.names_file() ? "FILE" : std::string(option.value_name));
    }
  }
}

void add_input_options(CLI::App& command, const GameTypes& games, InputOptions& input) {
  input.game.games = games;
  command
      .add_option("FILE", input.files,
                  "Records, or folders of them; standard input if none, or for '-'")
      ->type_name("");
  command.add_option("--game", input.game.name, "Read this game, whatever the content suggests")
      ->type_name("NAME");
  command.add_option("--format", input.format, "Read this format, whatever the content suggests")
      ->type_name("NAME");
  add_game_options(command, games, input.game.values);
  command.footer(
      "Contest records:\n" + record_help(input.game) +
      "Also read: Othello's transcript, ggf, sgf, pgn, obf, wthor, csv, grid, openings and\n"
      "quest, our own jsonl, and the files of match --db and serve.");
}

std::vector<std::string> game_names(const GameTypes& games) {
  std::vector<std::string> names;
  for (const GameType& type : games) names.emplace_back(type.name);
  return names;
}

void add_game(CLI::App& command, const GameTypes& games, GameChoice& game) {
  game.games = games;
  const std::vector<std::string> names = game_names(games);
  command.add_option("GAME", game.name, listed(names, "or"))
      ->required()
      ->type_name("")
      ->check([names](const std::string& name) {
        return std::ranges::count(names, name) > 0 ? "" : unknown("game", name, names);
      });
}

void add_seed(CLI::App& command, std::optional<std::uint64_t>& seed, const std::string& help) {
  const auto given = std::make_shared<std::uint64_t>();
  add_number(command, "--seed", *given, "", 0)->description(help);
  command.parse_complete_callback([given, &command, &seed] {
    if (command.count("--seed") > 0) seed = *given;
  });
}

void add_selection_options(CLI::App& command, InputOptions& input) {
  SelectionWishes& wishes = input.selection;
  command
      .add_option("--player", wishes.players,
                  "Only this player's games, by words of the name; twice for a pair")
      ->allow_extra_args(false)
      ->option_text("NAME");
  command
      .add_option("--colour,--color", wishes.colour,
                  "Only that player's games with black, or white")
      ->type_name("COLOUR");
  command
      .add_option("--result", wishes.results,
                  "Only games with one of these: 1, 2, tie, the player's win or loss,\n"
                  "or an ending such as forfeit, timeout, resigned or open")
      ->type_name("LIST");
  command.add_option("--years", wishes.years, "Only the games of 2015, 2010-2019 or 2010-")
      ->type_name("RANGE");
  command.add_option("--number", wishes.numbers, "Only these games of each file, as in 3,7-9,20-")
      ->type_name("LIST");
}

void add_force(CLI::App& command, bool& force) {
  command.add_flag("--force", force, "Replace a file of another kind, or an input");
}

void add_limit_options(CLI::App& command, LimitOptions& limits, std::string_view usually) {
  CLI::Option* sandbox =
      command.add_flag("--sandbox", limits.sandbox,
                       "Run programs with no network and only their own files, or not at all");
  command
      .add_flag("--no-sandbox", limits.no_sandbox,
                "Run other people's programs with all your rights")
      ->excludes(sandbox);
  add_number(command, "--memory-limit", limits.memory_mib,
             fmt::format("For each program (default: none, but {} {})",
                         Confinement::usual_memory_mib, usually),
             8, 1 << 20)
      ->type_name("MIB");
}

}  // namespace ludex::cli
