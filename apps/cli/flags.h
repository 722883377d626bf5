#pragma once

#include <fmt/core.h>

#include <charconv>
#include <limits>

#include "cli/inputs.h"
#include "platform/host.h"
#include "platform/process/confinement.h"
#include "platform/system.h"
#include "protocols/clock.h"
#include "text/fields.h"
#include "text/phrases.h"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace ludex::cli {

struct LimitOptions {
  std::size_t memory_mib = 0;  ///< 0 if not given.
  bool sandbox = false;
  bool no_sandbox = false;
};

struct ClockOptions {
  int move_time = 0;  ///< 0 if not given.
  std::string clock;
  int margin = static_cast<int>(TimeControl().margin.count());
  int startup_time = static_cast<int>(TimeControl().startup.count());
};
Result<TimeControl> time_control(const ClockOptions& options);

/// Who wrote the programs that a command runs.
enum class Author { user, strangers };

/// Strangers' programs get a sandbox unless the user declines it. It fails if a sandbox is due and
/// cannot work.
Result<Confinement> confinement_of(const LimitOptions& options, Author author);

/// One that has been declared. The flags that it names must come before it.
struct Flag {
  Flag required();
  Flag needs(const char* other);
  Flag excludes(std::initializer_list<const char*> others);
  /// What the help calls its value.
  Flag of(const char* value_name);
  Flag describe(const std::string& help);
  Flag sets_if_given(bool& is_given);

  CLI::Option* option;
};

/// Declares a command's flags, each with the variable that takes its value. It hides CLI11, which
/// is slow to compile. A name without dashes is that of a plain argument.
class Flags {
 public:
  using Name = const std::string&;
  using Help = const std::string&;

  Flags(CLI::App& app, const GameTypes& games, Console& console)
      : app_(app), games_(games), console_(console) {}

  /// A command below this one, whose options live as long as it does.
  template <class Options>
  std::pair<Flags, Options&> add(Name name, Help help, void (*run)(const Options&, Console&)) {
    const auto options = std::make_shared<Options>();
    return {below(name, help, [options, run, &console = console_] { run(*options, console); }),
            *options};
  }
  /// With nothing to run, it needs a command of its own.
  Flags below(Name name, Help help, std::function<void()> run = nullptr);
  /// A command that only the native program has. It says so, whatever follows its name.
  void absent(Name name);

  Flag flag(Name name, bool& is_given, Help help);
  Flag value(Name name, Name value_name, Help help, std::function<Status(const std::string&)> take);
  Flag text(Name name, std::vector<std::string>& texts, Name value_name, Help help);
  Flag text(Name name, auto& text, Name value_name, Help help) {
    return value(name, value_name, help,
                 [&](const std::string& given) { return text = given, Status(); });
  }
  Flag choice(Name name, std::string& text, Name value_name,
              const std::vector<std::string>& choices, Help help);

  /// The help gains the present value as the default, unless that is out of range.
  template <class Number>
  Flag number(Name name, Number& number, std::string help, std::type_identity_t<Number> least,
              std::type_identity_t<Number> most = std::numeric_limits<Number>::max()) {
    if (number >= least) help += fmt::format(" (default: {})", number);
    return value(name, "N", help, [=, &number](const std::string& text) {
      return parse(text, number, least, most);
    });
  }

  void footer(Help text);
  Flag find(Name name);
  [[nodiscard]] const GameTypes& games() const { return games_; }
  [[nodiscard]] std::vector<std::string> game_names() const;

  // What several commands have.
  void game(GameChoice& game);
  void game_options(OptionValues& values, Use use = Use::reading, std::string_view only_game = "");
  void files(InputOptions& input);
  /// The files, and the flags that say what they hold.
  void input(InputOptions& input);
  void selection(InputOptions& input);
  void seed(std::optional<std::uint64_t>& seed, Help help);
  void threads(std::size_t& threads, Help help = "Threads to use") {
    number("--threads", threads, help, 1, thread_limit);
  }
  void force(bool& force) { flag("--force", force, "Replace a file of another kind, or an input"); }
  void limits(LimitOptions& limits, std::string_view usually);
  void clock(ClockOptions& options);

 private:
  /// CLI11's own conversion would read "-1" as a huge number and "010" as eight.
  template <class Number>
  static Status parse(const std::string& text, Number& number, Number least, Number most) {
    if constexpr (std::is_integral_v<Number>) {
      const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
      if (error == std::errc() && end == text.data() + text.size() && least <= number &&
          number <= most)
        return {};
    } else if (const std::optional<double> real = parse_real(text, least, most)) {
      return number = *real, Status();
    }
    return fail(fmt::format("expected a {}number from {} to {}, not {}",
                            std::is_integral_v<Number> ? "whole " : "", least, most, quote(text)));
  }

  CLI::App& app_;
  const GameTypes& games_;
  Console& console_;
};

/// Declares all that the program has. WebAssembly has a shorter list of its own.
void add_commands(Flags& program, const std::vector<std::string>& after_dashes);

// Each declares a command or two, and is in the file that runs them.
void add_judge(Flags& program);
void add_convert(Flags& program);
void add_standings(Flags& program);
void add_pair(Flags& program);
void add_validate(Flags& program);
void add_generate(Flags& program);
void add_grade(Flags& program, const std::vector<std::string>& after_dashes);
void add_play(Flags& program);
void add_bots(Flags& program);
void add_serve(Flags& program);
void add_othello_engine(Flags& program);
void add_othello_study(Flags& program);
void add_diagram(Flags& program);
void add_match(Flags& program);
void add_selfplay(Flags& program);
void add_engine(Flags& program);
void add_cards(Flags& program);
void add_balance(Flags& program);
void add_train(Flags& program);
void add_bench(Flags& program);

}  // namespace ludex::cli
