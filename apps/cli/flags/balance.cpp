#include "cli/cards/commands.h"
#include "cli/flags/declarations.h"
#include "cli/flags/shared.h"

namespace ludex::cli {

void add_cards(CLI::App& app, Program program) {
  auto [command, options] =
      add_command(app, "cards", "Check a Velmar card set and print it", program.console, run_cards);
  add_game_options(command, program.games, options.option_values, Use::studying, "velmar");
  command.add_flag("--json", options.json, "Print the set as a file to edit");
}

void add_balance(CLI::App& app, Program program) {
  auto [command, options] =
      add_command(app, "balance", "Measure what each Velmar card and rule is worth",
                  program.console, run_balance);
  add_game_options(command, program.games, options.option_values, Use::studying, "velmar");
  CLI::Option* against =
      command
          .add_option("--against", options.against,
                      "Show what moved since this card file, or this --json report")
          ->type_name("FILE");
  CLI::Option* decks = command
                           .add_option("--deck", options.decks,
                                       "A deck list for the match-up matrix; may be repeated")
                           ->allow_extra_args(false)
                           ->option_text("FILE");
  CLI::Option* no_search =
      command.add_flag("--no-search", options.no_search, "Do not look for the strongest deck");
  CLI::Option* save_deck =
      command
          .add_option("--save-deck", options.deck_output, "Write the strongest deck as a deck list")
          ->type_name("FILE")
          ->excludes(no_search);
  CLI::Option* card = command.add_option("--card", options.card, "Measure this card alone")
                          ->type_name("NAME")
                          ->excludes(decks, save_deck);
  CLI::Option* tune = command
                          .add_flag("--tune", options.tune,
                                    "Change costs and powers until all cards are near the mean")
                          ->excludes(against, card);
  tune->needs(command.add_option("-o,--output", options.output, "The card file that --tune writes")
                  ->type_name("FILE")
                  ->needs(tune));
  command.add_option("--bot", options.bot, "The bot that plays every game (default: greedy)")
      ->type_name("BOT");
  add_number(command, "--games", options.games,
             "Games for each figure (default: enough for ±0.25 point, or ±0.5\nif abilities act; "
             "1000 with a searching bot)",
             4, 1'000'000'000);
  add_number(
      command, "--check-games", options.check_games,
      "Games for each figure that a searching bot checks\n(default: 1000 at most); 0 for no check",
      0, 1'000'000'000);
  add_number(command, "--seed", options.seed, "Seed of the decks, deals and bots", 0);
  add_number(command, "--threads", options.threads, "Threads to use", 1, most_threads);
  command.add_flag("--json", options.json, "Print one JSON object");
  command.add_option("--html", options.html, "Also write a page with charts")->type_name("FILE");
  add_force(command, options.force);
}

}  // namespace ludex::cli
