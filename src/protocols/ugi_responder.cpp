#include <fmt/core.h>

#include <cmath>
#include <limits>

#include "bots/spec.h"
#include "ludex/version.h"
#include "protocols/thinker.h"
#include "protocols/ugi.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex {
namespace {

using Answer = Result<std::string>;

/// What follows `go`.
struct Order {
  Order(std::string_view text, Seat seat) {
    std::map<std::string, int, std::less<>> numbers;
    for (std::string_view name, word; !(word = take_word(text)).empty(); name = word) {
      is_endless |= word == "infinite";
      // A clock that has run out may be sent as less than zero.
      if (const std::optional<int> value = word.starts_with('-') ? 0 : parse_number(word))
        numbers.emplace(name, *value);
    }
    const std::string player = fmt::format("p{}", seat_number(seat));
    if (numbers.contains(player + "time"))
      allowance = allowance_by(Milliseconds(numbers[player + "time"]),
                               Milliseconds(numbers[player + "inc"]));
    if (numbers.contains("movetime")) allowance = {.time = Milliseconds(numbers["movetime"])};
    if (numbers.contains("depth")) allowance.depth = std::max(numbers["depth"], 1);
    if (numbers.contains("nodes")) allowance.iterations = numbers["nodes"];
    if (is_endless) allowance = {std::numeric_limits<std::int64_t>::max()};
  }

  /// It sets the search itself, where a clock would leave that to the bot.
  [[nodiscard]] bool is_analysis() const { return allowance.depth || allowance.iterations; }

  Allowance allowance;
  bool is_endless = false;
};

class UgiResponder {
 public:
  UgiResponder(Thinker& thinker, Conversation& referee, bool passes_as_zeros)
      : thinker_(thinker), referee_(referee), passes_as_zeros_(passes_as_zeros) {}

  /// False after `quit`.
  bool hear(std::string_view line) {
    const std::string_view command = take_word(line);
    const Answer answer = answer_to(command, line);
    referee_.say(answer ? *answer : fmt::format("info string error: {}\n", answer.error().message));
    // A referee that asked for a move must not be left waiting.
    if (!answer && command == "go") referee_.say("bestmove none\n");
    return command != "quit";
  }

 private:
  Answer answer_to(std::string_view command, std::string_view rest) {
    const auto silence = [] { return std::string(); };
    if (command == "ugi") return introduction();
    if (command == "isready") return "readyok\n";
    if (command == "setoption") return set_option(rest).map(silence);
    if (command == "position") return set_position(rest).map(silence);
    if (command == "go") return position_.and_then([&] { return go(rest); });
    if (command == "query") return query(take_word(rest));
    if (command == "uginewgame") {
      thinker_.new_game();
      position_ = {};
    }
    return "";
  }

  /// The other bot may be sent our moves, so we take up the spelling that we meet.
  Status set_position(std::string_view text) {
    passes_as_zeros_ |=
        text.find(" 0000") != std::string_view::npos || text.find('/') != std::string_view::npos;
    return position_ = thinker_.set_position(text);
  }

  [[nodiscard]] std::string introduction() const {
    std::string text = fmt::format("id name Ludex {} {}\nid author The Ludex maintainers\n",
                                   version(), thinker_.spec().kind);
    text += "option name seed type spin default 1 min 0 max 1000000000\n";
    for (const auto& [name, value] : thinker_.game().options_for_bots())
      text += fmt::format("option name {} type string default {}\n", name, value);
    return text + "ugiok\n";
  }

  Status set_option(std::string_view rest) {
    const bool is_named = take_word(rest) == "name";
    const std::string name = fold(take_word(rest));
    if (!is_named || take_word(rest) != "value")
      return fail("expected setoption name NAME value VALUE");
    if (thinker_.game().options_for_bots().contains(name))
      return thinker_.set_option(name, trim_spaces(rest));
    if (name != "seed") return fail("there is no option " + quote(name));
    const std::optional<int> seed = parse_number(trim(rest));
    if (!seed) return fail("a seed is a whole number");
    thinker_.set_seed(*seed);
    return {};
  }

  Answer go(std::string_view rest) {
    const std::optional<Seat> seat = thinker_.state().to_move();
    if (!seat) return fail("the game is over");
    const Order order(rest, *seat);
    if (order.allowance.depth) {
      const BotSpec asked{thinker_.spec().kind, {.depth = order.allowance.depth}};
      if (const auto unused = unused_budget(thinker_.game().bots(), asked))
        referee_.say(fmt::format("info string {}\n", unused->message));
    }
    Thought last;
    const auto watch = [&](const Thought& thought) {
      if (order.is_analysis() && thought.depth > last.depth) report(thought);
      last = thought;
      if (!goes_on(order)) thinker_.stop();
    };
    last.move = thinker_.game().name(thinker_.think({order.allowance, order.is_analysis(), watch}));
    if (passes_as_zeros_ && last.move == "pass") last.move = "0000";
    if (order.is_analysis()) report(last);
    while (order.is_endless && goes_on(order) && referee_.await()) {
    }
    return fmt::format("bestmove {}\n", last.move);
  }

  bool goes_on(const Order& order) {
    // This takes in new commands, so it comes before they are answered.
    const bool may = referee_.lets_search("stop", order.is_endless ? "quit" : "go");
    if (order.is_endless || referee_.is_past_grace()) {
      while (referee_.take("isready")) referee_.say("readyok\n");
    }
    return may && !(order.is_endless && (referee_.has("quit") || referee_.input_has_ended()));
  }

  void report(const Thought& thought) {
    const std::string findings = thought.depth == 0
                                     ? ""
                                     : fmt::format(" depth {} score cp {}", thought.depth,
                                                   std::lround(100 * thought.margin));
    referee_.say(fmt::format("info{} time {} nodes {} pv {}\n", findings,
                             std::chrono::floor<Milliseconds>(referee_.elapsed()).count(),
                             thought.iterations, thought.move));
  }

  /// A position that was refused counts as over, or a referee would ask for moves for ever.
  [[nodiscard]] Answer query(std::string_view what) const {
    const State& state = thinker_.state();
    if (what == "gameover") return fmt::format("response {}\n", !position_ || !state.to_move());
    if (what == "p1turn") return fmt::format("response {}\n", state.to_move() == first_seat);
    if (what != "result") return fail(unknown("query", what, {"gameover", "p1turn", "result"}));
    if (!position_ || state.to_move()) return "response none\n";
    return fmt::format(
        "response {}\n",
        std::array{"p2win", "draw", "p1win"}[state.outcome().half_points(first_seat)]);
  }

  Thinker& thinker_;
  Conversation& referee_;
  bool passes_as_zeros_;
  Status position_;
};

}  // namespace

void speak_ugi(Thinker& thinker, Conversation& referee, bool passes_as_zeros) {
  UgiResponder ugi(thinker, referee, passes_as_zeros);
  for (std::optional<std::string> line; (line = referee.next()) && ugi.hear(*line);) {
  }
}

}  // namespace ludex
