#include "games/velmar/cards/decks.h"

#include <fmt/core.h>

#include <algorithm>

#include "text/fields.h"
#include "text/line_reader.h"
#include "text/phrases.h"

namespace ludex::velmar {
namespace {

/// "2", "2x" or "x2".
std::optional<int> parse_copies(std::string_view field) {
  if (field.starts_with('x') || field.starts_with('X')) return parse_number(field.substr(1));
  return parse_number(
      field.ends_with('x') || field.ends_with('X') ? field.substr(0, field.size() - 1) : field);
}

Status add_line(const CardSet& set, const Line& line, std::vector<CardId>& cards) {
  if (line.flaw != nullptr) return line.flaw_error();
  std::string_view rest = line.text;
  std::string_view copies = take_field(rest);
  std::string_view name = take_field(rest);
  if (name.empty() || (!parse_copies(copies) && parse_copies(name))) std::swap(copies, name);
  const std::optional<int> count = copies.empty() ? 1 : parse_copies(copies);
  if (!count || !first_field(rest).empty())
    return fail(line.start(), "expected a number and a card, as in '2 Voidclaw'");
  const std::optional<CardId> card = set.find(name);
  if (!card) return fail(line.at(name), unknown("card", name, set.names()));
  if (cards.size() + *count > 1000)
    return fail(line.start(),
                fmt::format("a deck has only {}", counted(set.rules.deck_size, "card")));
  cards.insert(cards.end(), *count, *card);
  return {};
}

}  // namespace

Result<Deck> make_deck(const CardSet& set, const std::vector<CardId>& cards) {
  if (std::ssize(cards) != set.rules.deck_size) {
    return fail(fmt::format("the deck has {}, but the card set's deck_size is {}",
                            counted(std::ssize(cards), "card"), set.rules.deck_size));
  }
  Deck deck;
  for (const CardId card : cards) {
    if (const auto copies = std::ranges::count(cards, card);
        copies > set.rules.copies.value_or(most_in_deck)) {
      return fail(fmt::format("the deck has {} copies of {}, but the card set allows {}", copies,
                              set[card].name, *set.rules.copies));
    }
    deck.push_back(card);
  }
  return deck;
}

Result<Deck> read_deck(const CardSet& set, std::string_view bytes) {
  Status status;
  LineReader lines(memory_source(bytes), [&](const Diagnostic& error) { status = Failure(error); });
  std::vector<CardId> cards;
  for (std::optional<Line> line; (line = lines.next()) && status;)
    status = add_line(set, *line, cards);
  return status.and_then([&] { return make_deck(set, cards); });
}

}  // namespace ludex::velmar
