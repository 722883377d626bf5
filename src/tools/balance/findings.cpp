#include <fmt/core.h>

#include <numbers>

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

std::string order_name(const SeatReport& seat) {
  return velmar::order_words()[static_cast<std::size_t>(seat.order)];
}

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
  const Mean& score = report.seats.front().score;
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
    text += fmt::format(" With the {} order it is {:.1f}%.", order_name(fairest),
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
        if (old.ability != card.ability) edits.emplace_back("ability");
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
  out.push_back(fmt::format(
      "The strongest deck found scores {}% against random decks, on fresh seeds: {}.",
      figure(report.strongest->score, 2), describe(report.set, report.strongest->deck)));
  for (std::size_t deck = 0; deck < report.decks.size(); ++deck) {
    if (const Mean& score = report.matchups[deck].back(); score.low() > 50)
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
                                order_name(seat), seat.change.value()));
  }
  if (out.size() == before) out.emplace_back("Nothing moved by more than noise.");
  add_edits(report, out);
}

}  // namespace

// Bonferroni's bound: an unchanged set shows a false move in at most one report of twenty.
bool Report::has_moved(const Mean& change) const {
  const double chance =
      std::erfc(std::abs(change.value()) / change.error() * z_95 / std::numbers::sqrt2);
  return chance * static_cast<double>(cards.size() + seats.size()) < 0.05;
}

std::vector<std::string> findings(const Report& report) {
  Sentences out;
  if (report.old_set) add_changes(report, out);
  add_seats(report, out);
  const auto effect_if = [](bool holds, const CardReport& card) {
    return holds ? fmt::format("{:+.1f}", card.effect.value()) : "";
  };
  const std::size_t before = out.size();
  add_cards(
      report, "Too strong for their cost",
      [&](const CardReport& card) { return effect_if(card.effect.low() > notable_effect, card); },
      out);
  add_cards(
      report, "Not worth a slot",
      [&](const CardReport& card) { return effect_if(card.effect.high() < -notable_effect, card); },
      out);
  if (out.size() == before)
    out.push_back(fmt::format("No card is shown to be more than {} points from the average one.",
                              notable_effect));
  add_cards(
      report, "Hardly ever played when held",
      [](const CardReport& card) {
        return card.played.value() < seldom ? fmt::format("{:.0f}%", card.played.value()) : "";
      },
      out);
  add_cards(
      report, "Abilities that hardly ever fire",
      [&](const CardReport& card) {
        return report.set[card.id].ability && card.fired.value() < seldom
                   ? fmt::format("{:.0f}%", card.fired.value())
                   : "";
      },
      out);
  add_cards(
      report, "Simply beaten by a card that is at least as good in cost, power and ability",
      [&](const CardReport& card) {
        std::vector<std::string> names;
        names.reserve(card.beaten_by.size());
        for (const CardId better : card.beaten_by) names.push_back(report.set[better].name);
        return names.empty() ? "" : "by " + listed(names, "and");
      },
      out);
  if (report.strongest) add_decks(report, out);
  return out;
}

}  // namespace ludex::balance
