#include "cli/flags.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace ludex::cli {

Result<Confinement> confinement_of(const LimitOptions& options, Author author) {
  const bool is_sandboxed = options.sandbox || (author == Author::strangers && !options.no_sandbox);
  Confinement confinement{.memory_mib = options.memory_mib,
                          .is_sandboxed = is_sandboxed,
                          .is_strangers = author == Author::strangers};
  if (!is_sandboxed) return confinement;
  if (confinement.memory_mib == 0) confinement.memory_mib = Confinement::usual_memory_mib;
  if (const Status works = check_sandbox(); !works) {
    return fail(fmt::format(
        "{} cannot work here, so nothing was run: {}; it needs bubblewrap 0.8 or later, and the "
        "right to make user namespaces{}",
        options.sandbox ? "--sandbox" : "a sandbox", works.error().message,
        author == Author::user ? "" : "; --no-sandbox runs the programs with all your rights"));
  }
  return confinement;
}

// NOLINTBEGIN(readability-make-member-function-const): they change the option.
Flag Flag::required() { return {option->required()}; }
Flag Flag::needs(const char* other) { return {option->needs(other)}; }
Flag Flag::of(const char* value_name) { return {option->type_name(value_name)}; }
Flag Flag::describe(const std::string& help) { return {option->description(help)}; }

Flag Flag::excludes(std::initializer_list<const char*> others) {
  for (const char* other : others) option->excludes(other);
  return *this;
}

Flag Flag::sets_if_given(bool& is_given) {
  return {option->each([&](const std::string& /*value*/) { is_given = true; })};
}
// NOLINTEND(readability-make-member-function-const)

Flags Flags::below(Name name, Help help, std::function<void()> run) {
  CLI::App& app = *app_.add_subcommand(name, help);
  run ? app.callback(std::move(run)) : app.require_subcommand(1);
  return {app, games_, console_};
}

void Flags::absent(Name name) {
  CLI::App& app = *app_.add_subcommand(name, "Needs the native program");
  app.set_help_flag();
  app.prefix_command()->callback([name, &console = console_] {
    console.refuse(fmt::format("'ludex {}' needs the native program, not the npm package", name));
  });
}

Flag Flags::flag(Name name, bool& is_given, Help help) {
  return {app_.add_flag(name, is_given, help)};
}

Flag Flags::value(Name name, Name value_name, Help help,
                  std::function<Status(const std::string&)> take) {
  const auto store = [name, take = std::move(take)](const std::string& given) {
    if (const Status taken = take(given); !taken)
      throw CLI::ValidationError(name, taken.error().message);
  };
  return {app_.add_option_function<std::string>(name, store, help)->type_name(value_name)};
}

Flag Flags::text(Name name, std::vector<std::string>& texts, Name value_name, Help help) {
  CLI::Option* option = app_.add_option(name, texts, help)->type_name(value_name);
  return {name.starts_with('-') ? option->allow_extra_args(false)->option_text(value_name)
                                : option};
}

Flag Flags::choice(Name name, std::string& text, Name value_name,
                   const std::vector<std::string>& choices, Help help) {
  return {app_.add_option(name, text, help)->type_name(value_name)->check(CLI::IsMember(choices))};
}

void Flags::footer(Help text) { app_.footer(text); }
Flag Flags::find(Name name) { return {app_.get_option(name)}; }

std::vector<std::string> Flags::game_names() const {
  std::vector<std::string> names;
  for (const GameType& type : games_) names.emplace_back(type.name);
  return names;
}

void Flags::game(GameChoice& game) {
  game.games = games_;
  const std::vector<std::string> names = game_names();
  value("GAME", "", listed(names, "or"), [names, &game](const std::string& name) {
    return std::ranges::count(names, game.name = name) > 0 ? Status()
                                                           : fail(unknown("game", name, names));
  }).required();
}

void Flags::game_options(OptionValues& values, Use use, std::string_view only_game) {
  for (const GameType& type : games_) {
    if (!only_game.empty() && only_game != type.name) continue;
    for (const OptionSpec& option : type.options) {
      if (use == Use::encoding ? option.first_use != use : option.first_use > use) continue;
      const std::string flag = "--" + std::string(option.name);
      const auto store = [option, flag, &values](const std::vector<std::string>& given) {
        if (given.size() > option.most_uses) throw CLI::ValidationError(flag, "given too often");
        for (const std::string& value : given)
          values.emplace(option.name, OptionValue{value, "", option.names_file()});
      };
      app_.add_option_function<std::vector<std::string>>(flag, store, std::string(option.help))
          ->allow_extra_args(false)
          ->option_text(option.names_file() ? "FILE" : std::string(option.value_name));
    }
  }
}

void Flags::files(InputOptions& input) {
  input.game.games = games_;
  text("FILE", input.files, "", "Records, or folders of them; standard input if none, or for '-'");
  text("--format", input.format, "NAME", "Read this format, whatever the content suggests");
}

void Flags::input(InputOptions& input) {
  files(input);
  text("--game", input.game.name, "NAME", "Read this game, whatever the content suggests");
  game_options(input.game.values);
  footer("Contest records:\n" + record_help(input.game) +
         "Also read: Othello's transcript, ggf, sgf, pgn, obf, wthor, csv, grid, openings and\n"
         "quest, our own jsonl, and the files of match --db and serve.");
}

void Flags::selection(InputOptions& input) {
  auto& [players, colour, results, years, numbers] = input.selection;
  text("--player", players, "NAME",
       "Only this player's games, by words of the name; twice for a pair");
  text("--colour,--color", colour, "COLOUR", "Only that player's games with black, or white");
  text("--result", results, "LIST",
       "Only games with one of these: 1, 2, tie, the player's win or loss,\n"
       "or an ending such as forfeit, timeout, resigned or open");
  text("--years", years, "RANGE", "Only the games of 2015, 2010-2019 or 2010-");
  text("--number", numbers, "LIST", "Only these games of each file, as in 3,7-9,20-");
}

void Flags::seed(std::optional<std::uint64_t>& seed, Help help) {
  value("--seed", "N", help, [&](const std::string& text) {
    return parse<std::uint64_t>(text, seed.emplace(), 0, UINT64_MAX);
  });
}

void Flags::limits(LimitOptions& limits, std::string_view usually) {
  flag("--sandbox", limits.sandbox,
       "Run programs with no network and only their own files, or not at all");
  flag("--no-sandbox", limits.no_sandbox, "Run other people's programs with all your rights")
      .excludes({"--sandbox"});
  const std::string help = fmt::format("For each program (default: none, but {} {})",
                                       Confinement::usual_memory_mib, usually);
  number("--memory-limit", limits.memory_mib, help, 8, 1 << 20).of("MIB");
}

void Flags::clock(ClockOptions& options) {
  constexpr int longest = 1'000'000'000;
  number("--move-time", options.move_time, "Time for each move (default: 1000 for outside bots)", 1,
         longest)
      .of("MS");
  text("--clock", options.clock, "BASE+INC", "Seconds for a game and a move, as in 10+0.1")
      .excludes({"--move-time"});
  number("--margin", options.margin, "How late a move may be", 0, longest).of("MS");
  number("--startup-time", options.startup_time, "Time for a bot to get ready", 1, longest)
      .of("MS");
}

}  // namespace ludex::cli
