#include "games/velmar/rules/reachability.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "text/phrases.h"

namespace ludex::velmar {
namespace {

/// What a player has to play with, whichever cards they are.
struct Resources {
  int turn = 0;
  int energy = 0;
  int in_hand = 0;
  int in_deck = 0;

  static Resources dealt(const Settings& rules) {
    const int hand = std::min(rules.starting_hand, rules.deck_size);
    return {.in_hand = hand, .in_deck = rules.deck_size - hand};
  }

  void begin_turn(const Settings& rules) {
    energy = ++turn;
    if (in_deck > 0 && in_hand < rules.hand_limit) {
      --in_deck;
      ++in_hand;
    }
  }

  [[nodiscard]] bool can_play(int cost) const { return in_hand > 0 && cost <= energy; }

  void play(int cost) {
    energy -= cost;
    --in_hand;
  }
};

/// Tries every way to spread the plays over the turns. The deck can hold the cards in the order
/// played, so only the size of the hand matters, and cards of one cost are interchangeable.
class Scheduler {
 public:
  /// The plays come dearest first.
  Scheduler(const CardSet& set, const Settings& rules, Schedule plays)
      : set_(set), rules_(rules), plays_(std::move(plays)) {}

  std::optional<Schedule> solve() && {
    if (!next_turn(Resources::dealt(rules_), (1U << plays_.size()) - 1)) return std::nullopt;
    std::ranges::stable_sort(plays_, {}, &ScheduledPlay::turn);
    return std::move(plays_);
  }

 private:
  using Plays = std::uint32_t;  // a bit for each

  [[nodiscard]] int cost(std::size_t play) const { return set_[plays_[play].card].cost; }

  bool next_turn(Resources resources, Plays unplayed) {
    if (unplayed == 0) return true;
    int energy_short = 0;
    for (std::size_t play = 0; play < plays_.size(); ++play) {
      if ((unplayed >> play & 1) != 0) energy_short += cost(play);
    }
    for (int turn = resources.turn + 1; turn <= rules_.turns; ++turn) energy_short -= turn;
    if (resources.turn == rules_.turns || energy_short > 0) return false;

    resources.begin_turn(rules_);
    const std::uint64_t state =
        std::uint64_t{unplayed} << 16 | resources.turn << 8 | resources.in_hand;
    return tried_.insert(state).second && spend(resources, unplayed, 0);
  }

  bool spend(Resources resources, Plays unplayed, std::size_t from) {
    int cost_tried = -1;
    for (std::size_t play = from; play < plays_.size(); ++play) {
      if ((unplayed >> play & 1) == 0 || cost(play) == cost_tried ||
          !resources.can_play(cost(play)))
        continue;
      cost_tried = cost(play);
      Resources after = resources;
      after.play(cost(play));
      plays_[play].turn = resources.turn;
      if (spend(after, unplayed & ~(1U << play), play + 1)) return true;
    }
    return next_turn(resources, unplayed);
  }

  const CardSet& set_;
  Settings rules_;
  Schedule plays_;
  std::unordered_set<std::uint64_t> tried_;
};

std::optional<std::string> deck_fault(const CardSet& set, const Schedule& plays) {
  if (std::ssize(plays) > set.rules.deck_size) {
    return fmt::format("has {} cards, but a deck holds {}", plays.size(), set.rules.deck_size);
  }
  for (const ScheduledPlay& play : plays) {
    const auto copies = std::ranges::count(plays, play.card, &ScheduledPlay::card);
    if (set.rules.copies && copies > *set.rules.copies) {
      return fmt::format("has {} copies of {}, but a deck holds at most {}", copies,
                         set[play.card].name, *set.rules.copies);
    }
  }
  return std::nullopt;
}

/// Names the dearest cards that cannot all be paid for, even with every card in hand from the
/// start.
std::optional<std::string> energy_fault(const CardSet& set, const Schedule& plays) {
  Settings open_handed = set.rules;
  open_handed.starting_hand = open_handed.deck_size;
  Schedule dearest;
  std::vector<std::string> names;
  for (const ScheduledPlay& play : plays) {
    dearest.push_back(play);
    names.push_back(fmt::format("{} ({})", set[play.card].name, set[play.card].cost));
    if (!Scheduler(set, open_handed, dearest).solve()) {
      return fmt::format(
          "cannot pay for {}: each card is paid for within one turn, and the turns give 1 to {} "
          "energy",
          listed(names, "and"), set.rules.turns);
    }
  }
  return std::nullopt;
}

Schedule dearest_first(const CardSet& set, const Table& table, Seat seat) {
  Schedule plays;
  for (const Location location : locations) {
    for (const CardId card : table[location][seat]) plays.push_back({0, card, location});
  }
  std::ranges::stable_sort(plays, std::greater(),
                           [&](const ScheduledPlay& play) { return set[play.card].cost; });
  return plays;
}

}  // namespace

bool is_reachable(const CardSet& set, const Table& table, Seat seat) {
  Schedule plays = dearest_first(set, table, seat);
  return !deck_fault(set, plays) && Scheduler(set, set.rules, std::move(plays)).solve();
}

tl::expected<Schedule, std::string> find_schedule(const CardSet& set, const Table& table,
                                                  Seat seat) {
  const Schedule plays = dearest_first(set, table, seat);
  std::optional<std::string> fault = deck_fault(set, plays);
  if (!fault) {
    if (auto schedule = Scheduler(set, set.rules, plays).solve()) return *std::move(schedule);
    fault = energy_fault(set, plays);
  }
  const std::string too_few_draws = fmt::format(
      "cannot draw {} cards in time to pay for them: the hand starts with {}, holds at most {} and "
      "gains one a turn",
      plays.size(), set.rules.starting_hand, set.rules.hand_limit);
  return tl::unexpected(fmt::format("{} {}", player_name(seat), fault.value_or(too_few_draws)));
}

}  // namespace ludex::velmar
