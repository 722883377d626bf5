// The public API, for the npm package. npm/src/ludex.d.ts has the other side's view.
#include <emscripten/bind.h>

#include <nlohmann/json.hpp>

#include "database/stored_runs.h"
#include "game/narrator.h"
#include "text/unicode.h"

// This comes after the other private headers, for the reason that it gives.
#include "api/inside.h"

namespace ludex::wasm {
namespace {

using emscripten::val;
using v1::Bot;
using v1::Game;
using v1::State;

/// In the form of `judge --json`'s errors, with the whole text beside it.
val remark_of(const Diagnostic& diagnostic) {
  val remark = val::object();
  remark.set("text", std::string(Error(diagnostic).what()));
  remark.set("json", error_json(diagnostic));
  return remark;
}

/// An exception that left the module would leak its own memory and some stack, so the function
/// returns its failure as an object with the member `refusal`.
template <auto function>
struct Guarded;

template <class... Arguments, val (*function)(Arguments...)>
struct Guarded<function> {
  static val call(Arguments... arguments) {
    val failure = val::undefined();
    try {
      return function(arguments...);
    } catch (const Error& error) {
      failure = remark_of(error.diagnostic());
    } catch (const std::exception& error) {
      failure = remark_of({.message = error.what()});
    }
    val answer = val::object();
    answer.set("refusal", failure);
    return answer;
  }
};

template <auto function>
void offer(const char* name) {
  emscripten::function(name, &Guarded<function>::call);
}

val array_of(const auto& numbers) {
  val array = val::array();
  for (const auto number : numbers) array.call<void>("push", static_cast<double>(number));
  return array;
}

/// From an array of pairs, each of text or bytes.
std::multimap<std::string, std::string> pairs_in(const val& array) {
  std::multimap<std::string, std::string> pairs;
  for (const val& pair : array) pairs.emplace(pair[0].as<std::string>(), pair[1].as<std::string>());
  return pairs;
}

/// Gives the host the lines that `ludex judge --json` prints, and its other remarks.
class Reporter final : public Listener {
 public:
  Reporter(std::string file, val host) : file_(std::move(file)), host_(std::move(host)) {}

  void on_verdict(const Origin& origin, const Ruling& ruling) override {
    host_.call<void>("line", verdict_json("", origin, ruling));
  }

  void on_diagnostic(const Origin& origin, Diagnostic diagnostic) override {
    diagnostic.file = file_;
    diagnostic.number = origin.number;
    if (diagnostic.severity == Severity::error)
      host_.call<void>("line", error_json(diagnostic));
    else
      host_.call<void>("remark", remark_of(diagnostic));
  }

 private:
  std::string file_;
  val host_;
};

val judge_input(const std::string& bytes, const val& request) {
  RefereeOptions options{request["game"].as<std::string>(), request["format"].as<std::string>()};
  for (const auto& [name, value] : pairs_in(request["options"]))
    options.game_options.emplace(name, OptionValue{'<' + name + '>', value});
  std::vector<Diagnostic> notes;
  const Referee referee = or_throw(Referee::make(options, notes));
  for (const Diagnostic& note : notes) request.call<void>("remark", remark_of(note));
  const Neighbours neighbours = [files = pairs_in(request["beside"])](const std::string& name) {
    for (const auto& [own, content] : files) {
      if (fold(own) == fold(name)) return Result<std::string>(content);
    }
    return Result<std::string>();
  };
  Reporter reporter(request["file"].as<std::string>(), request);
  arena::StoredRuns runs;
  const Result<Source> records = runs.records_of(memory_source(bytes), "");
  if (!records) reporter.on_diagnostic({}, records.error());
  if (records && *records) referee.judge(*records, {}, reporter, neighbours);
  return {};
}

val new_game(const std::string& name, const val& options) {
  return val(Game(name, pairs_in(options)));
}
val version_of(const Game& game) { return val(game.version()); }
val num_actions(const Game& game) { return val(game.num_actions()); }
val observation_shape(const Game& game) { return array_of(game.observation_shape()); }
val move_of(const Game& game, int action) { return val(game.move(action)); }
val start(const Game& game, std::uint64_t seed) { return val(game.start(seed)); }
val position(const Game& game, const std::string& view, std::uint64_t seed) {
  return val(game.position(view, seed));
}

val copy(const State& state) { return val(state); }
val equals(const State& state, const State& other) { return val(state == other); }
val to_move(const State& state) { return state.to_move() ? val(*state.to_move()) : val::null(); }
val legal_actions(const State& state) { return array_of(state.legal_actions()); }
val history(const State& state) { return array_of(state.history()); }
val returns(const State& state) { return array_of(state.returns()); }
val score(const State& state) { return array_of(state.score()); }
val view(const State& state, int seat) { return val(state.view(seat)); }
val draw(const State& state, int seat) { return val(state.draw(seat)); }
val resample(const State& state, int seat, std::uint64_t seed) {
  return val(state.resample(seat, seed));
}
val next_position(const State& state, const std::string& view, std::uint64_t seed) {
  return val(state.next_position(view, seed));
}

/// Gives the move's number.
val play(State& state, const val& move) {
  move.isString() ? state.play(move.as<std::string>()) : state.play(move.as<int>());
  return val(Inside::of(state).state.history().back());
}

val observation(const State& state, int seat) {
  const std::vector<float> cells = state.observation(seat);
  return val(emscripten::typed_memory_view(cells.size(), cells.data())).call<val>("slice");
}

/// `seat` is null for an onlooker.
template <Json (Narrator::*tell)(const inner::State&, std::optional<Seat>) const>
val narrated(const State& state, const val& seat) {
  const inner::State& now = Inside::of(state).state;
  const auto viewer = seat.isNull() ? std::nullopt : std::optional(checked_seat(seat.as<int>()));
  return val(to_text((dynamic_cast<const Narrator&>(now.game()).*tell)(now, viewer)));
}

val verdict(const State& state, const std::string& first, const std::string& second) {
  return val(state.record({first, second}).verdict().json);
}
val record_text(const State& state, const std::string& first, const std::string& second,
                const std::string& format) {
  return val(state.record({first, second}).text(format));
}

val new_bot(const Game& game, const std::string& spec, std::uint64_t seed) {
  return val(new Bot(game, spec, seed), emscripten::allow_raw_pointers());
}
val choose(Bot& bot, const State& state) { return val(bot.choose(state)); }

}  // namespace

EMSCRIPTEN_BINDINGS(library) {
  emscripten::class_<Game>("Game");
  emscripten::class_<State>("State");
  emscripten::class_<Bot>("Bot");
  offer<judge_input>("judge");
  offer<new_game>("game");
  offer<version_of>("version");
  offer<num_actions>("numActions");
  offer<observation_shape>("observationShape");
  offer<move_of>("move");
  offer<start>("start");
  offer<position>("position");
  offer<copy>("copy");
  offer<equals>("equals");
  offer<to_move>("toMove");
  offer<legal_actions>("legalActions");
  offer<history>("history");
  offer<returns>("returns");
  offer<score>("score");
  offer<view>("view");
  offer<draw>("draw");
  offer<resample>("resample");
  offer<next_position>("nextPosition");
  offer<play>("play");
  offer<observation>("observation");
  offer<narrated<&Narrator::events>>("events");
  offer<narrated<&Narrator::scene>>("scene");
  offer<verdict>("verdict");
  offer<record_text>("recordText");
  offer<new_bot>("bot");
  offer<choose>("choose");
}

}  // namespace ludex::wasm
