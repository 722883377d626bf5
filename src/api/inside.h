#pragma once

// The public classes have the same names as those that they wrap. Once the public headers are read
// such a name is ambiguous, so all private headers that the wrappers need come first.
#include "bots/spec.h"
#include "game/model_of.h"
#include "game/notation.h"
#include "games/othello/display/diagram.h"
#include "games/othello/record/ruling.h"
#include "games/othello/rules/play.h"
#include "games/othello/study/analysis.h"
#include "games/othello/study/solution.h"
#include "platform/files.h"
#include "referee/referee.h"
#include "referee/verdict_json.h"
#include "store/examples.h"

namespace ludex::inner {
using Bot = ludex::Bot;
using Record = ludex::Record;
using State = ludex::State;
}  // namespace ludex::inner

#include "ludex/othello.h"

namespace ludex {
inline namespace v1 {

struct Game::Parts {
  std::string name;
  SharedGame game;
};

struct State::Parts {
  Game game;
  inner::State state;
  /// The same for all states that go on from one start.
  std::shared_ptr<const void> lineage = std::make_shared<char>();
};

struct Record::Parts {
  inner::Record record;
  Origin origin;
  SharedGame game;  ///< For what the record does not say.
};

/// The way into the public classes, for the library and its Python module.
struct Inside {
  static const auto& of(const auto& object) { return *object.parts_; }

  static Game game(std::string_view name, SharedGame game) {
    return Game(std::make_shared<Game::Parts>(Game::Parts{std::string(name), std::move(game)}));
  }
  static State state(const Game& game, inner::State state) {
    return State(std::make_unique<State::Parts>(State::Parts{game, std::move(state)}));
  }
  static Record record(inner::Record record, const Origin& origin, SharedGame game) {
    return Record(
        std::make_shared<Record::Parts>(Record::Parts{std::move(record), origin, std::move(game)}));
  }
};

[[noreturn]] inline void refuse(std::string message) {
  throw Error({.message = std::move(message)});
}

template <class T>
T or_throw(Result<T> result) {
  if (!result) throw Error(result.error());
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// Every built-in game has one.
inline const Encoder& encoder_in(const Game& game) { return *Inside::of(game).game->encoder(); }

/// Turns a caller's KeepGoing into a token, for a search whose watcher calls ask().
struct Poll {
  KeepGoing keep_going;
  std::stop_source source;

  void ask() {  // NOLINT(readability-make-member-function-const): only libstdc++ would allow it.
    if (keep_going && !keep_going()) source.request_stop();
  }
};

Seat checked_seat(int seat);

/// Whether the states of one could be states of the other, and would look the same.
bool have_same_rules(const Game& one, const Game& other);

/// The state at a record's end.
inner::State end_of(const Record& record);

Verdict verdict_of(const Origin& origin, const Ruling& ruling, bool explains);

/// What judge() and read() have in common. It passes on all that it finds until a call is false.
void read_rulings(
    Source input, const Options& options, ReadMode mode, const Neighbours& neighbours,
    const std::function<bool(const Origin&, const Ruling&, const Referee&)>& on_ruling,
    const std::function<bool(Diagnostic)>& on_diagnostic);
void read_records(Source input, const Options& options, const Neighbours& neighbours,
                  const OnReading& on_reading);

Source stream_source(std::istream& input);

}  // namespace v1
}  // namespace ludex
