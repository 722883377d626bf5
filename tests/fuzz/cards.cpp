#include <nlohmann/json.hpp>

#include "findings.h"
#include "games/velmar/cards/card_file.h"
#include "games/velmar/cards/describe.h"
#include "games/velmar/rules/rules.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace ludex;
  std::vector<Diagnostic> notes;
  const auto set = velmar::read_card_set({data, size}, notes);
  if (!set) {
    fuzz::require_terminal_safe(to_string(set.error()));
    return 0;
  }
  fuzz::require_terminal_safe(describe(*set));
  fuzz::require(velmar::read_card_set(to_text(to_json(*set)), notes) == set.value());

  const velmar::VelmarRules rules(*set);
  Rng rng;
  fuzz::require(play_out(rules, rules.start(rules.deal(rng)), rng).finished);

  std::string table;
  for (int card = 0; card < 6 * set->rules.spots; ++card) {
    if (card % set->rules.spots == 0) table += '\n' + std::to_string(set->rules.spots);
    table += ' ' + set->cards[card % set->cards.size()].word();
  }
  fuzz::check_findings(table, {.game_options = {{"cards", {data, size}}}, .explain = true});
  return 0;
}
