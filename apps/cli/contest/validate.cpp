#include <fmt/core.h>

#include "cli/flags.h"
#include "text/unicode.h"

namespace ludex::cli {
namespace {

struct ValidateOptions {
  InputOptions input;
  bool explain = false;
  bool kattis = false;
};

class Validator final : public InputListener {
 public:
  Validator(const ValidateOptions& options, Console& console)
      : InputListener(console), options_(options) {}

  void on_ruling(const Origin& /*origin*/, const Ruling& ruling) override {
    game_ = ruling.game();
    if (options_.explain) ruling.write_history(history_);
  }

 private:
  void on_error(const Diagnostic& /*error*/) override { valid_ = false; }

  void on_end_of_file() override {
    if (valid_)
      console().out() +=
          fmt::format("{}: a valid {} input\n{}", printable(file()), game_, history_);
    valid_ = true;
    history_.clear();
  }

  const ValidateOptions& options_;
  bool valid_ = true;
  std::string_view game_;
  std::string history_;
};

void run_validate(const ValidateOptions& options, Console& console) {
  Validator validator(options, console);
  if (validator.read(options.input, {.keep_moves = options.explain, .strict = true}) &&
      options.kattis) {
    console.set_status(console.finish() == exit_success ? exit_kattis_valid : exit_kattis_invalid);
  }
}

}  // namespace

void add_validate(Flags& program) {
  auto [command, options] =
      program.add("validate", "Hold input files to the letter of their contest", run_validate);
  command.input(options.input);
  command.flag("--explain", options.explain, "Show how play leads to a valid input");
  command.flag("--kattis", options.kattis,
               "Exit with 42 if valid and 43 if not, as problemtools expects");
}

}  // namespace ludex::cli
