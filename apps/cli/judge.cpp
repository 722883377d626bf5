#include "cli/flags.h"
#include "referee/summary.h"
#include "referee/verdict_json.h"
#include "referee/verdict_text.h"

namespace ludex::cli {
namespace {

struct JudgeOptions {
  InputOptions input;
  bool json = false;
  bool explain = false;
  bool summary = false;
};

class VerdictPrinter final : public InputListener {
 public:
  VerdictPrinter(const JudgeOptions& options, Console& console)
      : InputListener(console), options_(options) {}

  void on_ruling(const Origin& origin, const Ruling& ruling) override {
    std::string& out = console().out();
    if (options_.summary) {
      summary_.add(ruling);
    } else if (options_.json) {
      out += verdict_json(has_several_files() ? file() : "", origin, ruling) + '\n';
    } else {
      VerdictText{file(), has_several_files(), options_.explain}.write(origin, ruling, out, [&] {
        console().flush_if_large();
        return console().can_write();
      });
    }
    console().flush_if_large();
  }

  [[nodiscard]] const Summary& summary() const { return summary_; }

 private:
  void on_error(const Diagnostic& error) override {
    summary_.add_rejected();
    if (options_.json) console().out() += error_json(error) + '\n';
  }

  const JudgeOptions& options_;
  Summary summary_;
};

void run_judge(const JudgeOptions& options, Console& console) {
  VerdictPrinter printer(options, console);
  if (printer.read(options.input, {.keep_moves = options.explain}) && options.summary) {
    console.out() += printer.summary().text();
  }
}

}  // namespace

void add_judge(Flags& program) {
  auto [command, options] =
      program.add("judge", "Check records against the rules and give the verdicts", run_judge);
  command.input(options.input);
  command.selection(options.input);
  command.flag("--json", options.json, "Print a line of JSON for each game");
  command.flag("--explain", options.explain, "Show the working").excludes({"--json"});
  command.flag("--summary", options.summary, "Print totals only").excludes({"--json", "--explain"});
}

}  // namespace ludex::cli
