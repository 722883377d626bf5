#include "games/velmar/record/story.h"

#include <fmt/format.h>

#include <cstdlib>

#include "games/velmar/rules/resolver.h"
#include "text/phrases.h"

namespace ludex::velmar {
namespace {

bool is_draw(const Event& event) {
  return event.what == Happening::effect && event.effect == Effect::draw;
}

/// Whether one sentence tells both.
bool belong_together(const Event& first, const Event& next) {
  if (first.turn != next.turn || first.is_news != next.is_news) return false;
  if (!first.cause || !next.cause)
    return !first.cause && !next.cause && is_draw(first) && is_draw(next) &&
           first.seat == next.seat;
  return first.cause->ability == next.cause->ability && first.what != Happening::limit &&
         next.what != Happening::limit && first.cause->source.card == next.cause->source.card &&
         (!first.cause->source.is_site() || first.cause->source.at == next.cause->source.at);
}

class Teller {
 public:
  Teller(const CardSet& set, std::optional<Seat> viewer) : set_(set), viewer_(viewer) {}

  [[nodiscard]] std::string sentence(std::span<const Event> events) const {
    const Event& first = events.front();
    std::vector<std::string> parts;
    const bool is_rule_draw = !first.cause && is_draw(first);
    for (const Event& event : events)
      parts.push_back(is_rule_draw ? name(*event.after) : clause(event));
    std::string text = fmt::format("{}", fmt::join(parts, "; "));
    if (is_rule_draw) {
      text =
          does(first.seat, "draw") + ' ' +
          (first.after->card == no_card && events.size() > 1 ? counted(std::ssize(events), "card")
                                                             : listed(parts, "and"));
    }
    if (first.cause && first.what != Happening::limit) text = name(*first.cause) + ": " + text;
    if (text.front() >= 'a' && !(first.cause && first.cause->source.is_site()))
      text.front() -= 'a' - 'A';
    return text + '.';
  }

 private:
  [[nodiscard]] std::string whose(Seat seat) const {
    if (!viewer_) return std::string(player_name(seat)) + "'s";
    return seat == viewer_ ? "your" : "their";
  }

  /// "you draw", or "Player 1 draws".
  [[nodiscard]] std::string does(Seat seat, std::string_view verb) const {
    if (!viewer_) return fmt::format("{} {}s", player_name(seat), verb);
    return fmt::format("{} {}", seat == viewer_ ? "you" : "they", verb);
  }

  [[nodiscard]] std::string name(const Instance& card) const {
    return card.card == no_card ? "a card" : set_[card.card].name;
  }

  [[nodiscard]] std::string name(const Cause& cause) const {
    if (!cause.card) return set_.sites[cause.source.text].name;
    return whose(cause.source.seat) + ' ' +
           (cause.card->card == no_card ? "hidden card" : name(*cause.card));
  }

  /// "your hand", or "the left".
  [[nodiscard]] std::string place(const Instance& card) const {
    if (is_in(card.zone, on_table)) return fmt::format("the {}", name_of(first_location(card.at)));
    const std::array piles{"hand", "deck", "discarded pile", "destroyed pile"};
    return whose(card.seat) + ' ' +
           piles[static_cast<int>(card.zone) - static_cast<int>(Zone::hand)];
  }

  /// The card as it was, with enough to tell it from others.
  [[nodiscard]] std::string subject(const Event& event) const {
    const Instance& card = event.before ? *event.before : *event.after;
    if (event.cause && event.cause->card == card && card.card != no_card) return "it";
    if (!is_in(card.zone, on_table)) return name(card) + " in " + place(card);
    const bool is_near = event.cause && event.cause->source.at == card.at;
    return whose(card.seat) + ' ' + name(card) + (is_near ? "" : " at " + place(card));
  }

  static std::string change(int amount, std::string_view unit) {
    return fmt::format("{} {} {}", amount < 0 ? "loses" : "gains", std::abs(amount), unit);
  }

  /// What is done to a card that was there before.
  [[nodiscard]] std::string fate(Effect effect, const Instance& before,
                                 const Instance& after) const {
    switch (effect) {
      case Effect::add: return change(after.power - before.power, "power");
      case Effect::cost: return fmt::format("now costs {}", after.cost);
      case Effect::destroy: return "is destroyed";
      case Effect::discard: return "is discarded";
      case Effect::become: return "becomes " + name(after);
      case Effect::mimic: return "takes on the abilities of " + set_[after.text].name;
      case Effect::silence: return "loses its abilities";
      case Effect::repeat: return "is revealed again";
      default: return "goes to " + place(after) + side_of(after, before.seat);
    }
  }

  [[nodiscard]] std::string side_of(const Instance& card, Seat expected) const {
    if (card.seat == expected || !is_in(card.zone, on_table)) return "";
    return fmt::format(", on {} side", whose(card.seat));
  }

  [[nodiscard]] std::string effect(const Event& event) const {
    if (event.effect == Effect::draw) return does(event.seat, "draw") + ' ' + name(*event.after);
    if (is_for_players(event.effect)) {
      const bool is_now =
          event.cause->ability != nullptr && opens_turn(event.cause->ability->trigger);
      const std::string_view once = is_now ? "" : " next turn";
      return fmt::format("{} {} energy{}", does(event.seat, event.amount < 0 ? "lose" : "gain"),
                         std::abs(event.amount), event.effect == Effect::energy ? once : " a turn");
    }
    if (!event.after) {
      return fmt::format("{} total at the {} {}", whose(event.seat), name_of(event.location),
                         change(event.amount, "power"));
    }
    if (is_unseen_gain(event)) return subject(event) + ' ' + change(event.amount, "power");
    const Instance& card = *event.after;
    if (event.before) return subject(event) + ' ' + fate(event.effect, *event.before, card);
    const Source& source = event.cause->source;
    return fmt::format("{} appears {} {}{}", name(card), is_in(card.zone, on_table) ? "at" : "in",
                       place(card),
                       side_of(card, source.is_site() ? opponent(card.seat) : source.seat));
  }

  [[nodiscard]] std::string clause(const Event& event) const {
    switch (event.what) {
      case Happening::site:
        return fmt::format("the {} location {} {}", name_of(event.location),
                           event.cause ? "becomes" : "is", set_.sites[event.amount].name);
      case Happening::play:
        return fmt::format("{} {} at {}", does(event.seat, "play"), name(*event.after),
                           place(*event.after));
      case Happening::shield: {
        const Effect spared = event.effect;
        if (spared == Effect::repeat) return subject(event) + " cannot use its on-reveal abilities";
        if (spared == Effect::add) return subject(event) + " cannot lose power";
        return subject(event) +
               (spared == Effect::move ? " cannot be moved" : " cannot be destroyed");
      }
      case Happening::limit:
        return fmt::format("the chain is cut off after {} abilities", longest_chain);
      default: return effect(event);
    }
  }

  const CardSet& set_;
  std::optional<Seat> viewer_;
};

}  // namespace

std::vector<Sentence> tell(const CardSet& set, std::span<const Event> events,
                           std::optional<Seat> viewer) {
  std::vector<Sentence> story;
  for (std::size_t from = 0, to = 1; from < events.size(); from = to++) {
    while (to < events.size() && belong_together(events[from], events[to])) ++to;
    story.push_back(
        {Teller(set, viewer).sentence(events.subspan(from, to - from)), &events[from], to - from});
  }
  return story;
}

}  // namespace ludex::velmar
