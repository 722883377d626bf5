// An ability in English. The same words serve a card and a location, whose "you" is each player.
#include <fmt/core.h>

#include <cstdlib>

#include "games/velmar/cards/describe.h"
#include "games/velmar/cards/vocabulary.h"
#include "text/phrases.h"

namespace ludex::velmar {
namespace {

template <class Enum>
std::string one_of(Enum value, std::initializer_list<std::string_view> phrases) {
  return std::string(phrases.begin()[static_cast<std::size_t>(value)]);
}

std::string with_article(const std::string& noun) {
  if (noun.starts_with("other ")) return "an" + noun;
  return (noun.find_first_of("aeiouAEIOU") == 0 ? "an " : "a ") + noun;
}

std::string say(Range range, bool is_signed = false) {
  const int least = is_signed ? range.least : std::max(range.least, 0);
  if (least == range.most) return fmt::format("exactly {}", least);
  if (range.most == Range::unbounded) return fmt::format("at least {}", least);
  if (range.least == Range().least) return fmt::format("at most {}", range.most);
  return fmt::format("{} to {}", least, range.most);
}

/// As in "each card here". With `is_any`, one of several places is meant rather than each.
std::string say(Reach place, bool is_any) {
  return one_of(place, {"here", is_any ? "at an adjacent location" : "at each adjacent location",
                        "at the other locations", is_any ? "anywhere" : "at every location",
                        "at the left location", "at the center location", "at the right location",
                        "one location to the left", "one location to the right", "there"});
}

std::string whose(Side side) { return one_of(side, {"your", "the enemy's", "either player's"}); }

std::string say_piles(Side side, Zones zones) {
  Words piles = words_for(zones & ~on_table);
  for (std::string& pile : piles) pile += pile.ends_with("ed") ? " pile" : "";
  return whose(side) + ' ' + listed(piles, "or");
}

std::string say(Since since) {
  return one_of(since, {"this turn", "last turn", "before this turn", "last"});
}

/// " costing at most 2 with an ability".
std::string say_filters(const Selector& cards) {
  std::string text;
  if (cards.cost != Range()) text += " costing " + say(cards.cost);
  if (cards.power != Range()) text += fmt::format(" with {} power", say(cards.power, true));
  if (cards.has_ability) text += *cards.has_ability ? " with an ability" : " without an ability";
  if (cards.has_trigger) {
    const std::string word = word_for(*cards.has_trigger, trigger_words());
    text += fmt::format(" with an {}{} ability", word == "ongoing" ? "" : "on-", word);
  }
  if (cards.arrived) text += " that came " + say(*cards.arrived);
  if (cards.played) text += " played " + say(*cards.played);
  return text;
}

/// "other friendly card here", with no word for how many.
std::string say_kind(const Selector& cards, bool is_plural, bool has_place = true) {
  const auto [side, place, zones] = cards.area;
  const bool is_on_table = (zones & on_table) != 0;
  std::string text = cards.other ? "other " : "";
  if (side != Side::both && is_on_table) text += word_for(side, side_words()) + ' ';
  if (cards.created) text += *cards.created ? "created " : "original ";
  text += is_plural ? "cards" : "card";
  if (cards.named) text += " named " + cards.named->name;
  text += say_filters(cards);
  if (side == Side::both && is_on_table) text += " on either side";
  if (is_on_table && has_place) text += ' ' + say(place, true);
  if (zones != on_table) text += (is_on_table ? " or in " : " in ") + say_piles(side, zones);
  return text;
}

/// A singular phrase: "this card", "each enemy card here", "each of 2 random cards in your hand".
std::string say_each(const Selector& cards) {
  if (cards.whom != Whom::cards) return cards.whom == Whom::self ? "this card" : "that card";
  if (cards.pick == Pick::all && cards.played == Since::latest && cards.area.side != Side::both)
    return "the " + say_kind(cards, false, cards.area.place != Reach::anywhere);
  if (cards.pick == Pick::all) return "each " + say_kind(cards, false);
  const bool is_deck = cards.area.zones == bit(Zone::deck);
  const std::string rank =
      one_of(cards.pick, {"", "random", "strongest", "weakest", "dearest", "cheapest",
                          is_deck ? "top" : "newest", is_deck ? "bottom" : "oldest"});
  const std::string kind = fmt::format("{} {}{}", rank, say_kind(cards, cards.take > 1),
                                       cards.ties ? " (with all that tie)" : "");
  const bool is_random = cards.pick == Pick::random;
  if (cards.take == 1) return (is_random ? "a " : "the ") + kind;
  return fmt::format("each of {}{} {}", is_random ? "" : "the ", cards.take, kind);
}

std::string say(const Measure& measure) {
  if (!looks_at_cards(measure.gauge)) {
    return one_of(measure.gauge,
                  {"", "", "", "the turn's number", "the number of turns since this card came",
                   "the energy that you last left unspent", "your lead here"});
  }
  const Selector& cards = measure.of;
  const std::string noun = word_for(measure.gauge, gauge_words());
  if (cards.whom != Whom::cards) return fmt::format("{}'s {}", say_each(cards), noun);
  if (cards.pick == Pick::all)
    return fmt::format("the summed {} of the {}", noun, say_kind(cards, true));
  return fmt::format("the {} of {}", noun, say_each(cards));
}

std::string say(const Test& test) {
  const auto& [measure, range] = test;
  const Gauge gauge = measure.gauge;
  if (gauge == Gauge::count && measure.of.whom == Whom::cards && measure.of.pick == Pick::all) {
    const int last_said = range.most == Range::unbounded ? range.least : range.most;
    return fmt::format("with {} {}", range.most == 0 ? "no" : say(range),
                       say_kind(measure.of, last_said > 1));
  }
  if (gauge == Gauge::lead && range == Range{.least = 1}) return "if you are winning here";
  if (gauge == Gauge::lead && range == Range{.most = 0}) return "unless you are winning here";
  if (gauge == Gauge::lead && range == Range{.most = -1}) return "if you are losing here";
  if (gauge == Gauge::energy) return fmt::format("if you last left {} energy unspent", say(range));
  if (gauge == Gauge::age && range == Range{1, 1}) return "in the turn after this card came";
  if (gauge == Gauge::age && range.least == range.most)
    return counted(range.least, "turn") + " after this card came";
  if (gauge == Gauge::age && range == Range{.most = 1}) return "until the end of the next turn";
  if (gauge == Gauge::turn) {
    if (range.least == range.most) return fmt::format("in turn {}", range.least);
    if (range.most == Range::unbounded)
      return fmt::format("from turn {} on", std::max(range.least, 1));
    return fmt::format("in turns {} to {}", std::max(range.least, 1), range.most);
  }
  return fmt::format("if {} is {}", say(measure),
                     say(range, gauge == Gauge::power || gauge == Gauge::lead));
}

/// Each clause ends with a comma.
std::string say(const Condition& condition) {
  std::string text;
  if (condition.at != on_table) {
    Words names;
    for (const Location location : locations) {
      if (is_in(zone_of(location), condition.at)) names.emplace_back(name_of(location));
    }
    text += fmt::format("at the {} location, ", listed(names, "or"));
  }
  for (const Test& test : condition.tests) text += say(test) + ", ";
  return text;
}

std::string say_times(const Step& step) {
  if (!step.times) return "";
  const Selector& cards = step.times->of;
  if (step.times->gauge == Gauge::energy) return " for each energy that you last left unspent";
  if (step.times->gauge != Gauge::count) return " times " + say(*step.times);
  if (cards.whom == Whom::it) return " for each such card";
  return " for " + say_each(cards);
}

/// "2 power for each enemy card here", or "as much power as this card's cost".
std::string say_amount(const Step& step, std::string_view unit) {
  const int size = std::abs(step.amount);
  if (size == 1 && step.times && step.times->gauge != Gauge::count &&
      step.times->gauge != Gauge::energy)
    return fmt::format("{} equal to {}", unit, say(*step.times));
  return fmt::format("{} {}{}", size, unit, say_times(step));
}

std::string say_value(const Step& step) {
  const bool is_measure = step.amount == 1 && step.times && step.times->gauge != Gauge::count;
  return is_measure ? say(*step.times) : std::to_string(step.amount) + say_times(step);
}

/// Where a card moves to, which is never more than one place.
std::string say_move(const Destination& to) {
  if (to.zones != on_table)
    return fmt::format("to {} {}", to.side ? whose(*to.side) : "its player's",
                       words_for(to.zones)[0]);
  std::string place =
      one_of(to.place, {"here", "to a random adjacent location", "to a random other location",
                        "to a random location", "to the left location", "to the center location",
                        "to the right location", "one location to the left",
                        "one location to the right", "there"});
  if (!to.side) return place;
  return fmt::format("to {} side{} {}", whose(*to.side), to.place == Reach::here ? "" : ",", place);
}

/// Where new cards appear.
std::string say_birthplace(const Destination& to) {
  const Side side = to.side.value_or(Side::friendly);
  const std::string owner = side == Side::both ? "each player's" : whose(side);
  if (to.zones != on_table) return fmt::format("in {} {}", owner, words_for(to.zones)[0]);
  std::string place =
      to.place == Reach::elsewhere ? "at each other location" : say(to.place, false);
  if (to.just_one && to.place >= Reach::adjacent && to.place <= Reach::anywhere)
    place = one_of(to.place, {"", "at a random adjacent location", "at a random other location",
                              "at a random location"});
  return side == Side::friendly ? place : fmt::format("{}, on {} side", place, owner);
}

std::string say_model(const Selector& model, int copies = 1) {
  if (model.named && copies > 1) return fmt::format("{} copies of {}", copies, model.named->name);
  if (model.named) return with_article(model.named->name);
  return (copies == 1 ? "a random card" : counted(copies, "random card")) + say_filters(model);
}

std::string say_for_players(const Step& step, bool is_before_plays) {
  const Side side = step.target.area.side;
  const std::string player = one_of(side, {"you", "the enemy", "each player"});
  const std::string_view ending = side == Side::friendly ? "" : "s";
  if (step.effect == Effect::max_plays)
    return fmt::format("{} can play at most {} a turn", player, counted(step.amount, "card"));
  if (step.effect == Effect::draw)
    return fmt::format("{} draw{} {}{}", player, ending, counted(step.amount, "card"),
                       say_times(step));
  const std::string_view once = is_before_plays ? "this turn" : "next turn";
  const std::string_view always = is_before_plays ? "every turn from now on" : "every later turn";
  return fmt::format("{} {}{} {} {}", player, step.amount < 0 ? "lose" : "gain", ending,
                     say_amount(step, "energy"), step.effect == Effect::energy ? once : always);
}

std::string say_target(const Step& step) {
  if (!step.on_totals) return say_each(step.target);
  const auto [side, place, zones] = step.target.area;
  return fmt::format("{} total {}", one_of(side, {"the friendly", "the enemy", "each side's"}),
                     say(place, false));
}

std::string say_multiply(const Step& step, bool is_ongoing) {
  if (step.on_totals)
    return step.amount == 2 ? "is doubled" : fmt::format("is multiplied by {}", step.amount);
  const std::string_view power = is_ongoing ? "printed power" : "power";
  return step.amount == 2 ? fmt::format("doubles its {}", power)
                          : fmt::format("multiplies its {} by {}", power, step.amount);
}

std::string say_forbid(const Step& step, const std::string& target) {
  Words deeds;
  for (const Deed deed : step.deeds)
    deeds.push_back(one_of(deed, {"be played", "be destroyed", "be moved", "lose power",
                                  "use its on-reveal abilities"}));
  const Selector& cards = step.target;
  if (cards.whom != Whom::cards || cards.pick != Pick::all)
    return fmt::format("{} cannot {}", target, listed(deeds, "or"));
  if (step.deeds != std::vector{Deed::play})
    return fmt::format("no {} can {}", say_kind(cards, false), listed(deeds, "or"));
  return fmt::format("no {} can be played {}", say_kind(cards, false, false),
                     say(cards.area.place, true));
}

/// `target` is what the step's target is called.
std::string say(const Step& step, Trigger trigger, const std::string& target) {
  using enum Effect;
  const bool is_ongoing = trigger == Trigger::ongoing;
  const auto target_that = [&](const std::string& does) { return target + ' ' + does; };
  switch (step.effect) {
    case add:
      return target_that((step.amount < 0 ? "loses " : "gains ") + say_amount(step, "power"));
    case multiply: return target_that(say_multiply(step, is_ongoing));
    case set: return target_that("has its power set to " + say_value(step));
    case cost:
      return target_that(fmt::format(
          "costs {} {}{}{}", std::abs(step.amount), step.amount < 0 ? "less" : "more",
          say_times(step), step.minimum > 0 ? fmt::format(", but at least {}", step.minimum) : ""));
    case set_cost: return target_that("costs " + say_value(step));
    case move: return target_that("moves " + say_move(step.to));
    case destroy: return target_that("is destroyed");
    case discard: return target_that("is discarded");
    case copy:
      return fmt::format("{} of {} appear{} {}",
                         step.amount == 1 ? "a copy" : fmt::format("{} copies", step.amount),
                         target, step.amount == 1 ? "s" : "", say_birthplace(step.to));
    case become: return target_that("becomes " + say_model(step.model));
    case mimic: return target_that("takes on the abilities of " + say_each(step.model));
    case silence: return target_that("loses its abilities");
    case repeat:
      return target_that(is_ongoing ? "uses its on-reveal abilities twice"
                                    : "uses its on-reveal abilities again");
    case forbid: return say_forbid(step, target);
    case create:
      return fmt::format("{} appear{} {}", say_model(step.model, step.amount),
                         step.amount == 1 ? "s" : "", say_birthplace(step.to));
    case relocate:
      return "this location becomes " +
             (step.model.named ? step.model.named->name : "a random other one");
    default: return say_for_players(step, opens_turn(trigger));
  }
}

/// It ends with a comma, unless it is empty.
std::string say_trigger(const Ability& ability) {
  const Trigger trigger = ability.trigger;
  const Selector& cards = ability.subject;
  std::string text =
      one_of(trigger, {"", "on reveal", "is played", "moves", "is destroyed", "is discarded",
                       "is drawn", "at the start of each turn", "at the end of each turn",
                       "at the start of the game", "at the end of the game",
                       "at the start of the next turn", "after you play your next card"});
  const bool is_own = has_subject(trigger) && cards.whom == Whom::self;
  if (is_own) {
    text = "when this card " + text;
  } else if (has_subject(trigger) && trigger != Trigger::next_card) {
    text =
        fmt::format("after {} {}{}", with_article(say_kind(cards, false, false)), text,
                    cards.area.place == Reach::anywhere ? "" : ' ' + say(cards.area.place, true));
  }
  if (trigger == Trigger::ongoing) return "";
  if (ability.zones != on_table && ability.zones != everywhere) {
    text += fmt::format(", if this card is {}in {}",
                        (ability.zones & on_table) != 0 ? "on the table or " : "",
                        say_piles(Side::friendly, ability.zones));
  }
  return text + (ability.once ? ", once only, " : ", ");
}

/// Folds "at the end of each turn, in turn 4," into one phrase, and takes the test out.
void name_the_turn(std::string& trigger, Condition& when) {
  const auto test = std::ranges::find_if(when.tests, [](const Test& one) {
    return one.measure.gauge == Gauge::turn && one.range.least == one.range.most;
  });
  const std::string_view each = "each turn";
  const std::size_t at = trigger.find(each);
  if (test == when.tests.end() || at == std::string::npos) return;
  trigger.replace(at, each.size(), fmt::format("turn {}", test->range.least));
  when.tests.erase(test);
}

bool may_be_several(const Step& step) {
  const Selector& cards = step.target;
  if (step.effect == Effect::draw) return step.amount > 1 || step.times;
  if (makes_cards(step.effect))
    return step.amount > 1 || step.to.side == Side::both ||
           (step.to.place != Reach::here && !step.to.just_one);
  return cards.whom == Whom::cards && (cards.pick == Pick::all || cards.take > 1 || cards.ties);
}

}  // namespace

std::string describe(const Ability& ability) {
  std::string text = say_trigger(ability);
  bool is_it_self = text.find("this card") != std::string::npos;
  bool is_it_several = false;
  for (Step step : ability.steps) {
    if (text.empty() || text.ends_with(' '))
      name_the_turn(text, step.when);
    else
      text += "; if so, ";
    const Whom whom = step.target.whom;
    std::string target = say_target(step);
    if (whom == Whom::self && is_it_self) target = "it";
    if (whom == Whom::it && is_it_several) target = "each of them";
    text += say(step.when) + say(step, ability.trigger, target);
    is_it_self = whom == Whom::self && has_target(step.effect) && step.effect != Effect::copy &&
                 step.effect != Effect::mimic;
    is_it_several = may_be_several(step) || (whom == Whom::it && is_it_several);
  }
  if (text.front() >= 'a') text.front() -= 'a' - 'A';
  return text + '.';
}

std::string describe(const Abilities& abilities) {
  std::string text;
  for (const Ability& ability : abilities) text += (text.empty() ? "" : " ") + describe(ability);
  return text;
}

}  // namespace ludex::velmar
