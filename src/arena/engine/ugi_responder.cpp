#include <fmt/core.h>

#include "arena/engine/thinker.h"
#include "core/fields.h"
#include "core/phrases.h"
#include "core/unicode.h"
#include "ludex/version.h"

namespace ludex::arena {
namespace {

using Answer = Result<std::string>;

class Ugi {
 public:
  explicit Ugi(Thinker& thinker) : thinker_(thinker) {}

  bool operator()(std::string_view line, std::string& out) {
    const std::string_view command = take_word(line);
    const Answer answer = answer_to(command, line);
    out += answer ? *answer : fmt::format("info string error: {}\n", answer.error().message);
    // A referee that asked for a move must not be left waiting.
    if (!answer && command == "go") out += "bestmove none\n";
    return command != "quit";
  }

 private:
  Answer answer_to(std::string_view command, std::string_view rest) {
    const auto silence = [] { return std::string(); };
    if (command == "ugi") return introduction();
    if (command == "isready") return "readyok\n";
    if (command == "setoption") return set_option(rest).map(silence);
    if (command == "position") return (position_ = thinker_.set_position(rest)).map(silence);
    if (command == "go") return position_.and_then([&] { return go(rest); });
    if (command == "query") return query(take_word(rest));
    if (command == "uginewgame") {
      thinker_.new_game();
      position_ = {};
    }
    return "";  // Each search ends by itself, so "stop" has nothing to do.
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
    const std::optional<Seat> seat = thinker_.match().to_move();
    if (!seat) return fail("the game is over");
    std::map<std::string, int, std::less<>> limits;
    for (std::string_view name, word; !(word = take_word(rest)).empty(); name = word) {
      if (const std::optional<int> value = parse_number(word)) limits.emplace(name, *value);
    }
    const std::string player = fmt::format("p{}", seat_number(*seat));
    std::optional<Milliseconds> time;
    if (limits.contains(player + "time"))
      time = share_of(Milliseconds(limits[player + "time"]), Milliseconds(limits[player + "inc"]));
    if (limits.contains("movetime")) time = Milliseconds(limits["movetime"]);
    return fmt::format("bestmove {}\n", thinker_.think(time));
  }

  [[nodiscard]] Answer query(std::string_view what) const {
    const Match& match = thinker_.match();
    if (what == "gameover") return fmt::format("response {}\n", !match.to_move());
    if (what == "p1turn") return fmt::format("response {}\n", match.to_move() == first_seat);
    if (what != "result") return fail(unknown("query", what, {"gameover", "p1turn", "result"}));
    if (match.to_move()) return "response none\n";
    return fmt::format(
        "response {}\n",
        std::array{"p2win", "draw", "p1win"}[match.outcome().half_points(first_seat)]);
  }

  Thinker& thinker_;
  Status position_;
};

}  // namespace

Responder ugi_responder(Thinker& thinker) { return Ugi(thinker); }

}  // namespace ludex::arena
