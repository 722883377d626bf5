#include <fmt/format.h>

#include "games/velmar/cards/vocabulary.h"
#include "text/phrases.h"
#include "tools/balance/report.h"

namespace ludex::balance {
namespace {

using Sentences = std::vector<std::string>;

/// In points of score. A card that is surely further than this from the average one is named.
constexpr double notable_effect = 2;
constexpr double notable_edge = 5;
constexpr double seldom = 10;
constexpr double notable_gain = 10;

/// The cards for which `remark` gives one, with it in brackets.
template <class Remark>
void add_cards(const Report& report, std::string_view lead, const Remark& remark, Sentences& out) {
  std::vector<std::string> items;
  for (const CardReport& card : report.cards) {
    if (const std::string text = remark(card); !text.empty())
      items.push_back(fmt::format("{} ({})", report.set[card.id].name, text));
  }
  if (!items.empty()) out.push_back(fmt::format("{}: {}.", lead, listed(items, "and")));
}

void add_seats(const Report& report, Sentences& out) {
  if (report.seats.empty()) return;
  const Figure& score = report.seats.front().score;
  const double edge = std::abs(score.value() - 50);
  if (edge <= score.error()) {
    out.push_back(fmt::format(
        "Neither seat is seen to have an edge: Player 1 scores {:.1f}% with equal decks.",
        score.value()));
    return;
  }
  std::string text =
      fmt::format("Going {} {}: Player 1 scores {:.1f}% with equal decks.",
                  score.value() < 50 ? "second" : "first",
                  edge - score.error() > notable_edge ? "is a large advantage" : "gives an edge",
                  score.value());
  const SeatReport fairest = std::ranges::min(
      report.seats, {}, [](const SeatReport& seat) { return std::abs(seat.score.value() - 50); });
  if (fairest.order != report.seats.front().order)
    text += fmt::format(" With the {} order it is {:.1f}%.", name_of(fairest.order),
                        fairest.score.value());
  out.push_back(text);
}

void add_edits(const Report& report, Sentences& out) {
  const CardSet& old_set = *report.old_set;
  add_cards(
      report, "Edited",
      [&](const CardReport& one) -> std::string {
        const velmar::Card& card = report.set[one.id];
        const std::optional<CardId> before = old_set.find(card.name);
        if (!before) return "new";
        const velmar::Card& old = old_set[*before];
        std::vector<std::string> edits;
        if (old.cost != card.cost)
          edits.push_back(fmt::format("cost {} to {}", old.cost, card.cost));
        if (old.power != card.power)
          edits.push_back(fmt::format("power {} to {}", old.power, card.power));
        if (old.abilities != card.abilities) edits.emplace_back("ability");
        return listed(edits, "and");
      },
      out);
  std::vector<std::string> gone = old_set.names();
  std::erase_if(gone, [&](const std::string& name) { return report.set.find(name).has_value(); });
  if (!gone.empty()) out.push_back("Gone: " + listed(gone, "and") + '.');
  if (old_set.rules != report.set.rules)
    out.emplace_back(
        "The rules differ. Cards are compared under each set's own, and seats order by order.");
}

void add_decks(const Report& report, Sentences& out) {
  out.push_back(
      fmt::format("The strongest deck found scores {}% against random decks, on fresh seeds: {}.",
                  figure(report.strongest->score, 2),
                  fmt::join(deck_lines(report.set, report.strongest->deck), ", ")));
  for (std::size_t deck = 0; deck < report.decks.size(); ++deck) {
    if (const Figure& score = report.matchups[deck].back(); score.low() > 50)
      out.push_back(fmt::format("Head to head, {} beats it, with {:.1f}%.",
                                quote(report.decks[deck].name), score.value()));
  }
}

void add_changes(const Report& report, Sentences& out) {
  const std::size_t before = out.size();
  add_cards(
      report, "Moved by more than noise",
      [&](const CardReport& card) {
        return report.has_moved(card.change) ? fmt::format("{:+.2f}", card.change.value()) : "";
      },
      out);
  for (const SeatReport& seat : report.seats) {
    if (report.has_moved(seat.change))
      out.push_back(fmt::format("With the {} order, Player 1's score moved by {:+.2f} points.",
                                name_of(seat.order), seat.change.value()));
  }
  if (out.size() == before) out.emplace_back("Nothing moved by more than noise.");
  add_edits(report, out);
}

/// Which limits keep a card from the mean, if it is so far above that.
std::string limits_on(const Report& report, CardId id, double gap) {
  const auto& [locked, costs, powers] = report.limits;
  if (std::abs(gap) <= tuned_band) return "";
  if (locked.contains(id)) return "locked";
  const velmar::Card& card = report.set[id];
  Sentences held;
  if (gap > 0 ? card.cost >= costs.most : card.cost <= costs.least)
    held.emplace_back(gap > 0 ? "its cost may not rise" : "its cost may not fall");
  if (gap > 0 ? card.power <= powers.least : card.power >= powers.most)
    held.emplace_back(gap > 0 ? "its power may not fall" : "its power may not rise");
  return listed(held, "and");
}

void add_tuning(const Report& report, Sentences& out) {
  const auto [card, gap] = furthest(report.cards);
  const double error = report.card(card).effect.error();
  std::string_view verdict = "these games cannot tell whether every card is";
  if (std::abs(gap) + error <= tuned_band) verdict = "every card is";
  if (std::abs(gap) - error > tuned_band) verdict = "not every card is";
  out.push_back(fmt::format(
      "On fresh seeds, {} within {} points of the mean: the furthest is {}, at {:+.1f} ± {:.1f}.",
      verdict, tuned_band, report.set[card].name, gap, error));
  const double mean = mean_effect(report.cards);
  add_cards(
      report, "Kept from the goal by a lock or a bound",
      [&](const CardReport& one) { return limits_on(report, one.id, one.effect.value() - mean); },
      out);
  if (report.set == report.old_set) out.emplace_back("Nothing was changed.");
  add_edits(report, out);
}

/// What a figure must show for a finding: 1 if surely above `high`, -1 if surely below `low`.
struct Threshold {
  double low;
  double high;

  [[nodiscard]] int verdict(const Figure& mean) const {
    return (mean.low() > high ? 1 : 0) - (mean.high() < low ? 1 : 0);
  }

  /// Whether the check speaks against the verdict. A check with too few games to tell does not.
  [[nodiscard]] bool is_disputed(const Figure& first, const Figure& check) const {
    if (first.samples() < 2 || check.samples() < 2) return false;
    const bool is_apart = check.low() > first.high() || check.high() < first.low();
    if (verdict(first) > 0) return is_apart && check.value() < high;
    if (verdict(first) < 0) return is_apart && check.value() > low;
    return is_apart && verdict(check) != 0;
  }
};

constexpr double never = 1000;
constexpr Threshold card_effect{-notable_effect, notable_effect};
constexpr Threshold rarity{seldom, never};
constexpr Threshold deck_gain{-notable_gain, notable_gain};
constexpr Threshold seat_edge{50 - notable_edge, 50 + notable_edge};

void add_sites(const Report& report, Sentences& out) {
  Sentences partial;
  Sentences shunned;
  Sentences tilted;
  for (const SiteReport& site : report.sites) {
    const std::string& name = report.set.sites[site.id].name;
    for (std::size_t deck = 0; deck < site.gains.size(); ++deck) {
      if (deck_gain.verdict(site.gains[deck]) != 0)
        partial.push_back(fmt::format("{} ({:+.0f} for {})", name, site.gains[deck].value(),
                                      report.set.decks[deck].name));
    }
    if (rarity.verdict(site.plays) < 0)
      shunned.push_back(fmt::format("{} ({:.0f}%)", name, site.plays.value()));
    const double usual = report.seats.front().score.value();
    if (Threshold{usual - notable_edge, usual + notable_edge}.verdict(site.score) != 0)
      tilted.push_back(fmt::format("{} ({:.0f}%)", name, site.score.value()));
  }
  for (const auto& [lead, items] : {std::pair("Locations that make or break a deck", partial),
                                    {"Locations where hardly anyone plays", shunned},
                                    {"Locations that shift Player 1's score", tilted}}) {
    if (!items.empty()) out.push_back(fmt::format("{}: {}.", lead, listed(items, "and")));
  }
}

void add_disputes(const Report& report, const Report& check, Sentences& out) {
  Sentences disputes;
  const auto compare = [&](Threshold threshold, const std::string& what, const Figure& first,
                           const Figure& second, bool is_signed = false) {
    if (threshold.is_disputed(first, second))
      disputes.push_back(fmt::format("{} is {}, not {}", what, figure(second, 1, is_signed),
                                     figure(first, 1, is_signed)));
  };
  if (!report.seats.empty()) {
    const Figure& score = report.seats.front().score;
    compare(seat_edge.verdict(score) != 0 ? seat_edge : Threshold{50, 50}, "Player 1's score",
            score, check.seats.front().score);
  }
  for (const CardReport& card : report.cards) {
    const std::string& name = report.set[card.id].name;
    const CardReport& again = check.card(card.id);
    compare(report.is_tuned ? Threshold{-tuned_band, tuned_band} : card_effect,
            "the effect of " + name, card.effect, again.effect, true);
    compare(rarity, "the percentage of " + name + " played", card.played, again.played);
    if (shows_firing(report.set[card.id]))
      compare(rarity, "the percentage of " + name + " that fires", card.fired, again.fired);
    if (report.has_moved(card.change))
      compare({0, 0}, "the change in " + name, card.change, again.change, true);
  }
  for (std::size_t index = 0; index < report.sites.size(); ++index) {
    const SiteReport& site = report.sites[index];
    const SiteReport& again = check.sites[index];
    const std::string& name = report.set.sites[site.id].name;
    compare(rarity, "the percentage of plays at " + name, site.plays, again.plays);
    compare(seat_edge, "Player 1's score at " + name, site.score, again.score);
    for (std::size_t deck = 0; deck < site.gains.size(); ++deck)
      compare(deck_gain, fmt::format("the gain of {} at {}", report.set.decks[deck].name, name),
              site.gains[deck], again.gains[deck], true);
  }
  if (report.strongest)
    compare({50, 50}, "the strongest deck's score", report.strongest->score,
            check.strongest->score);
  const std::string_view bot = report.is_checked_by_greedy() ? "greedy" : "searching";
  for (const std::string& dispute : disputes)
    out.push_back(fmt::format("The {} bot disagrees: with it, {}.", bot, dispute));
  if (disputes.empty()) out.push_back(fmt::format("The {} bot contradicts none of this.", bot));
}

}  // namespace

double mean_effect(const std::vector<CardReport>& cards) {
  double sum = 0;
  for (const CardReport& card : cards) sum += card.effect.value();
  return sum / static_cast<double>(cards.size());
}

std::pair<CardId, double> furthest(const std::vector<CardReport>& cards) {
  const double mean = mean_effect(cards);
  const CardReport& card = *std::ranges::max_element(
      cards, {}, [&](const CardReport& one) { return std::abs(one.effect.value() - mean); });
  return {card.id, card.effect.value() - mean};
}

std::vector<std::string> findings(const Report& report) {
  Sentences out;
  if (report.is_tuned)
    add_tuning(report, out);
  else if (report.old_set)
    add_changes(report, out);
  add_seats(report, out);
  const auto add_effects = [&](std::string_view lead, int verdict) {
    const auto remark = [&](const CardReport& card) -> std::string {
      if (report.is_tuned || card_effect.verdict(card.effect) != verdict) return "";
      const bool is_disputed =
          report.check && card_effect.is_disputed(card.effect, report.check->card(card.id).effect);
      return fmt::format("{:+.1f}{}", card.effect.value(), is_disputed ? ", disputed below" : "");
    };
    add_cards(report, lead, remark, out);
  };
  const std::size_t before = out.size();
  add_effects("Too strong for their cost", 1);
  add_effects("Not worth a slot", -1);
  if (out.size() == before && !report.is_tuned)
    out.push_back(fmt::format("{} shown to be more than {} points from the average one.",
                              report.seats.empty() ? "The card is not" : "No card is",
                              notable_effect));
  add_cards(
      report, "Hardly ever played when held",
      [](const CardReport& card) {
        return rarity.verdict(card.played) < 0 ? fmt::format("{:.0f}%", card.played.value()) : "";
      },
      out);
  add_cards(
      report, "Abilities that hardly ever fire",
      [&](const CardReport& card) {
        return shows_firing(report.set[card.id]) && rarity.verdict(card.fired) < 0
                   ? fmt::format("{:.0f}%", card.fired.value())
                   : "";
      },
      out);
  add_cards(
      report, "Simply beaten by a card that is at least as good in cost, power and ability",
      [&](const CardReport& card) {
        const std::vector<std::string> names = names_of(report.set, card.beaten_by);
        return names.empty() ? "" : "by " + listed(names, "and");
      },
      out);
  add_sites(report, out);
  if (report.strongest) add_decks(report, out);
  if (report.check) add_disputes(report, *report.check, out);
  return out;
}

}  // namespace ludex::balance
