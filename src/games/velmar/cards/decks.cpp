#include "games/velmar/cards/decks.h"

#include <fmt/format.h>

#include <algorithm>

#include "games/velmar/cards/selector_json.h"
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
  const std::string_view text = trim(line.text);
  std::vector<std::string_view> words;
  for (std::string_view rest = text; !first_field(rest).empty();) words.push_back(take_field(rest));
  const auto name_from = [&](std::size_t from, std::size_t to) {
    return fmt::format("{}", fmt::join(std::span(words).subspan(from, to - from), " "));
  };
  // A name may itself begin or end with a number.
  std::string name = name_from(0, words.size());
  std::string_view start = text;
  std::optional<int> count = 1;
  if (words.size() > 1 && !set.find(name)) {
    if (parse_copies(words.front())) {
      count = parse_copies(words.front());
      name = name_from(1, words.size());
      start = words[1];
    } else if (parse_copies(words.back())) {
      count = parse_copies(words.back());
      name = name_from(0, words.size() - 1);
    }
  }
  const std::optional<CardId> card = set.find(name);
  if (!card && words.size() > 1 && !nearest(name, set.names()) &&
      name.find(' ') != std::string::npos)
    return fail(line.start(), "expected a number and a card, as in '2 Voidclaw'");
  if (!card) return fail(line.at(start), unknown("card", name, set.names()));
  if (cards.size() + *count > 1000)
    return fail(line.start(),
                fmt::format("a deck has only {}", counted(set.rules.deck_size, "card")));
  cards.insert(cards.end(), *count, *card);
  return {};
}

/// The cards as a deck, or why the set's rules do not allow it.
Result<Deck> make_deck(const CardSet& set, const std::vector<CardId>& cards) {
  if (std::ssize(cards) != set.rules.deck_size) {
    return fail(fmt::format("the deck has {}, but the card set's deck_size is {}",
                            counted(std::ssize(cards), "card"), set.rules.deck_size));
  }
  Deck deck;
  for (const CardId card : cards) {
    if (set[card].is_token) return fail(set[card].name + " is a token, which no deck may hold");
    if (const auto copies = std::ranges::count(cards, card);
        copies > set.rules.copies.value_or(most_in_deck)) {
      return fail(fmt::format("the deck has {} copies of {}, but the card set allows {}", copies,
                              set[card].name, *set.rules.copies));
    }
    deck.push_back(card);
  }
  return deck;
}

}  // namespace

Result<Deck> read_deck(const CardSet& set, std::string_view bytes) {
  Status status;
  LineReader lines(memory_source(bytes), [&](const Diagnostic& error) { status = Failure(error); });
  std::vector<CardId> cards;
  for (std::optional<Line> line; (line = lines.next()) && status;)
    status = add_line(set, *line, cards);
  return status.and_then([&] { return make_deck(set, cards); });
}

std::vector<std::string> deck_lines(const CardSet& set, const Deck& deck) {
  std::vector<std::string> lines;
  for (std::size_t card = 0; card < set.cards.size(); ++card) {
    if (const auto copies = std::ranges::count(deck, card); copies > 0)
      lines.push_back(fmt::format("{} {}", copies, set.cards[card].name));
  }
  return lines;
}

Deck read_deck(const CardSet& set, const JsonValue& names) {
  std::vector<CardId> cards;
  for (const JsonValue& name : names.items()) cards.push_back(read_card_name(name, set).id);
  const Result<Deck> deck = make_deck(set, cards);
  if (!deck) names.reject(deck.error().message);
  return *deck;
}

std::vector<std::string> names_of(const CardSet& set, std::span<const CardId> cards) {
  std::vector<std::string> names;
  for (const CardId card : cards) names.push_back(set[card].name);
  return names;
}

Result<Deck> named_deck(const CardSet& set, std::string_view name) {
  std::vector<std::string> names;
  for (const NamedDeck& deck : set.decks) {
    if (name_key(deck.name) == name_key(name)) return deck.cards;
    names.push_back(deck.name);
  }
  return fail(names.empty() ? "this set comes with no decks" : unknown("deck", name, names));
}

}  // namespace ludex::velmar
