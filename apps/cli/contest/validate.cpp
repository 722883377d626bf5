#include <fmt/core.h>

#include "cli/contest/commands.h"
#include "text/unicode.h"

namespace ludex::cli {
namespace {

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

}  // namespace

void run_validate(const ValidateOptions& options, Console& console) {
  Validator validator(options, console);
  if (validator.read(options.input, {.keep_moves = options.explain, .strict = true}) &&
      options.kattis) {
    console.set_status(console.finish() == exit_success ? exit_kattis_valid : exit_kattis_invalid);
  }
}

}  // namespace ludex::cli
