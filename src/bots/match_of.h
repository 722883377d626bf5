#pragma once

#include "core/fields.h"
#include "core/match.h"
#include "core/phrases.h"
#include "core/rules.h"

namespace ludex {

template <Rules R>
struct TypedBot {
  std::function<typename R::Move(const typename R::View&)> choose;
  /// If set, it is shown each view in which its seat is to move, from the start of the game.
  std::function<void(const typename R::View&)> observe;
};

/// The budgets that a kind of bot keeps to.
enum class Takes { nothing, iterations_or_time, any_budget };

template <Rules R>
struct BotKind {
  std::string name;
  TypedBot<R> (*make)(const R& rules, const BotSpec& spec, Rng rng);
  Takes takes = Takes::nothing;

  [[nodiscard]] bool uses(const Allowance& budget) const {
    return takes == Takes::any_budget ||
           (takes == Takes::iterations_or_time ? !budget.depth : !budget.is_set());
  }

  [[nodiscard]] std::optional<Diagnostic> unused(const Allowance& budget) const {
    if (uses(budget)) return std::nullopt;
    return Diagnostic{
        Severity::warning,
        "the bot " + quote(name) +
            (takes == Takes::nothing ? " takes no budget, and ignores the one given"
                                     : " ignores a depth; it takes iterations=N or time=MS")};
  }
};

template <Rules R>
Result<BotKind<R>> find_bot(const std::vector<BotKind<R>>& kinds, std::string_view name) {
  std::vector<std::string> names;
  for (const BotKind<R>& kind : kinds) {
    if (kind.name == name) return kind;
    names.push_back(kind.name);
  }
  return fail(unknown("bot", name, names));
}

template <Rules R>
TypedBot<R> random_bot(const R& rules, const BotSpec& /*spec*/, Rng rng) {
  return {[&rules, rng](const typename R::View& view) mutable {
    const typename R::MoveList moves = rules.moves(rules.sample(view, rng));
    return rng.pick(moves);
  }};
}

/// All of a Match that follows from its rules. A game adds its drawing, its help and its record.
template <Rules R>
class MatchOf : public Match {
 public:
  /// The rules must outlive the match.
  MatchOf(const R& rules, Rng rng, std::vector<BotKind<R>> bots)
      : rules_(rules),
        setup_(rules.deal(rng)),
        origin_(rules.start(setup_)),
        state_(origin_),
        bots_(std::move(bots)) {}

  [[nodiscard]] std::optional<Seat> to_move() const final { return rules_.to_move(state_); }
  [[nodiscard]] std::size_t moves_made() const final { return history_.size(); }
  [[nodiscard]] Outcome outcome() const final { return rules_.outcome(state_); }

  [[nodiscard]] std::vector<std::string> moves() const final {
    std::vector<std::string> names;
    if (!to_move()) return names;
    const typename R::MoveList legal = rules_.moves(state_);
    for (std::size_t index = 0; index < legal.size(); ++index)
      names.push_back(rules_.name(legal[index]));
    return names;
  }

  Result<std::string> play(std::string_view text) final {
    if (!to_move()) return fail("the game is over");
    return rules_.parse_move(state_, text).map([&](typename R::Move move) {
      rules_.play(state_, move);
      history_.push_back(move);
      return rules_.name(move);
    });
  }

  void undo_to(std::size_t count) final {
    history_.resize(count);
    state_ = origin_;
    for (const auto& move : history_) rules_.play(state_, move);
  }

  void resample(Rng rng) final { state_ = rules_.sample(view(*to_move()), rng); }

  [[nodiscard]] std::string position() const override {
    return "fen " + rules_.write_view(view(*to_move()));
  }

  Status set_position(std::string_view text, Rng rng) final {
    const std::string_view kind = take_word(text);
    const std::size_t moves_at = std::min(text.find(" moves"), text.size());
    if (kind == "fen") {
      const Result<typename R::View> given = rules_.read_view(text.substr(0, moves_at));
      if (!given) return Failure(given.error());
      origin_ = rules_.sample(*given, rng);
    } else if (kind == "startpos") {
      origin_ = rules_.start(setup_);
    } else {
      return fail(unknown("position", kind, {"startpos", "fen"}));
    }
    ++origins_;
    undo_to(0);
    text.remove_prefix(moves_at);
    take_word(text);
    for (std::string_view move; !(move = take_word(text)).empty();) {
      if (const Result<std::string> played = play(move); !played) return Failure(played.error());
    }
    return {};
  }

  [[nodiscard]] Result<Bot> make_bot(const BotSpec& spec, Seat seat, Rng rng) const final {
    return find_bot(bots_, spec.kind).map([&](const BotKind<R>& kind) {
      BotSpec usable = spec;
      if (!kind.uses(spec.budget)) usable.budget = {};
      return seated(kind.make(rules_, usable, rng), seat);
    });
  }

  [[nodiscard]] std::optional<Diagnostic> unused_budget(const BotSpec& spec) const final {
    const Result<BotKind<R>> kind = find_bot(bots_, spec.kind);
    return kind ? kind->unused(spec.budget) : std::nullopt;
  }

 protected:
  [[nodiscard]] const R& rules() const { return rules_; }
  [[nodiscard]] const typename R::Setup& setup() const { return setup_; }
  /// Where the history begins.
  [[nodiscard]] const typename R::State& origin() const { return origin_; }
  [[nodiscard]] const typename R::State& state() const { return state_; }
  [[nodiscard]] const std::vector<typename R::Move>& history() const { return history_; }
  [[nodiscard]] typename R::View view(Seat seat) const { return rules_.view(state_, seat); }

 private:
  [[nodiscard]] Bot seated(TypedBot<R> bot, Seat seat) const {
    return [this, bot = std::move(bot), seat, past = origin_, seen = std::size_t{0},
            origins = origins_]() mutable {
      if (std::exchange(origins, origins_) != origins_) past = origin_, seen = 0;
      for (; bot.observe && seen <= history_.size(); ++seen) {
        if (seen > 0) rules_.play(past, history_[seen - 1]);
        if (rules_.to_move(past) == seat) bot.observe(rules_.view(past, seat));
      }
      return rules_.name(bot.choose(view(seat)));
    };
  }

  const R& rules_;
  typename R::Setup setup_;
  typename R::State origin_;
  std::size_t origins_ = 0;  // how often it has been replaced
  typename R::State state_;
  std::vector<typename R::Move> history_;
  std::vector<BotKind<R>> bots_;
};

}  // namespace ludex
