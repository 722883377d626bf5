#include <nlohmann/json.hpp>

#include "cli/flags.h"
#include "games/velmar/cards/card_file.h"
#include "games/velmar/cards/card_table.h"
#include "games/velmar/cards/describe.h"

namespace ludex::cli {
namespace {

struct CardsOptions {
  OptionValues option_values;
  bool json = false;
  bool csv = false;
};

void run_cards(const CardsOptions& options, Console& console) {
  const std::optional<GameOptions> game_options = read_game_options(options.option_values, console);
  if (!game_options) return;
  std::vector<Diagnostic> notes;
  const Result<velmar::CardSet> set = velmar::chosen_set(*game_options, notes);
  for (const Diagnostic& note : notes) console.report(note);
  if (!set) {
    console.report(set.error());
    return;
  }
  if (options.csv)
    console.out() += to_csv(*set);
  else
    console.out() += options.json ? to_text(to_file_json(*set), 2) + '\n' : describe(*set);
  const auto file = game_options->find(velmar::cards_option.name);
  for (const std::string& doubt : velmar::doubts_about(*set))
    console.report(
        {Severity::warning, doubt, file != game_options->end() ? file->second.origin : ""});
}

}  // namespace

void add_cards(Flags& program) {
  auto [command, options] = program.add("cards", "Check a Velmar card set and print it", run_cards);
  command.game_options(options.option_values, Use::studying, "velmar");
  command.flag("--json", options.json, "Print the set as a file to edit");
  command.flag("--csv", options.csv, "Print it as a table for a spreadsheet").excludes({"--json"});
}

}  // namespace ludex::cli
