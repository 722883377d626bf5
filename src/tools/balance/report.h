#pragma once

#include "text/json_output.h"
#include "tools/balance/tuner.h"
#include "tools/balance/worth.h"

// What the lab finds. Scores and shares are in percentage points.
namespace ludex::balance {

struct SeatReport {
  velmar::Order order;
  Figure score = Figure::of_scores();  ///< Player 1's.
  Figure ties = Figure::of_shares();
  Figure change = Figure::of_scores(-100, 100);  ///< In the score, since the old set.
};

struct SiteReport {
  CardId id;
  Figure plays = Figure::of_shares();   ///< The share of all plays that are made there.
  Figure power = Figure::of_amounts();  ///< A side's, at the end.
  Figure score = Figure::of_scores();   ///< Player 1's.
  std::vector<Figure> gains;  ///< For each of the set's decks, over games with another site there.
};

struct Strongest {
  Deck deck;
  Figure score =
      Figure::of_scores();  ///< Against random decks, on seeds that the search did not see.
};

struct Report {
  CardSet set;
  std::optional<CardSet> old_set;
  std::string bot;
  std::uint64_t seed = 0;
  std::uint64_t games = 0;
  std::vector<SeatReport> seats;  ///< The set's own order first.
  std::vector<CardReport> cards;  ///< Strongest first.
  std::vector<SiteReport> sites;
  std::optional<Strongest> strongest;
  std::vector<NamedDeck> decks;
  /// Each deck's score against each other; no samples against itself.
  std::vector<std::vector<Figure>> matchups;
  /// The figures behind the findings, measured again with another bot. It may be null.
  std::shared_ptr<const Report> check;
  bool is_tuned = false;  ///< From the old set.
  Limits limits;          ///< Of the tuning.

  [[nodiscard]] const CardReport& card(CardId id) const {
    return *std::ranges::find(cards, id, &CardReport::id);
  }
  [[nodiscard]] bool is_checked_by_greedy() const { return check->bot == "greedy"; }
  /// Whether a change is more than noise, given how many are looked at.
  [[nodiscard]] bool has_moved(const Figure& change) const {
    return change.stands_out(cards.size() + seats.size());
  }
};

double mean_effect(const std::vector<CardReport>& cards);
/// The card that is furthest from the mean of all, and how far above it that is.
std::pair<CardId, double> furthest(const std::vector<CardReport>& cards);

/// In plain sentences, the most useful first.
std::vector<std::string> findings(const Report& report);

/// "+1.25 ± 0.24" or "31.2 ± 0.2"; "-" if there were no samples.
std::string figure(const Figure& mean, int decimals, bool is_signed = false);

/// A table of the report, for both the terminal and the page.
struct Section {
  std::string title;
  std::string remark;
  std::vector<std::vector<std::string>> rows;  ///< The first has the headings.
  std::string alignment;                       ///< An 'l' or 'r' for each column.
};
std::vector<Section> sections(const Report& report);

/// The bot, the games and the meaning of ±.
std::string method(const Report& report);

std::string to_text(const Report& report);
Json to_json(const Report& report);
std::string to_html(const Report& report);

}  // namespace ludex::balance
