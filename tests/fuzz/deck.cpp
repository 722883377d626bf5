#include "findings.h"
#include "games/velmar/cards/card_file.h"
#include "games/velmar/cards/decks.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static const ludex::velmar::CardSet set = ludex::velmar::base_set();
  const auto deck = ludex::velmar::read_deck(set, {data, size});
  deck ? ludex::fuzz::require(deck->size() == 12)
       : ludex::fuzz::require_terminal_safe(to_string(deck.error()));
  return 0;
}
