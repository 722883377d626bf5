#include "module/module.h"

#include "ludex/version.h"

namespace ludex::python {
namespace {

using v1::Bot;
using v1::Game;
using v1::Record;
using v1::State;

/// It is called for every move, so it checks its own argument.
void play(State& state, py::handle move) {
  if (py::isinstance<py::str>(move)) return state.play(std::string(py::str(move)));
  if (PyIndex_Check(move.ptr()) == 0 || py::isinstance<py::bool_>(move))
    throw py::type_error(std::string("a move is an int or a str, not ") +
                         Py_TYPE(move.ptr())->tp_name);
  const Py_ssize_t action = PyNumber_AsSsize_t(move.ptr(), nullptr);
  if (PyErr_Occurred() != nullptr) throw py::error_already_set();
  if (!std::in_range<int>(action)) refuse("that number is no action");
  state.play(static_cast<int>(action));
}

/// For each game, its options each with "file", "encoding" or "other" for its kind.
py::dict options_of_games() {
  py::dict games;
  for (const GameType& type : game_types()) {
    py::dict options;
    for (const OptionSpec& option : type.options) {
      const char* const kind = option.first_use == Use::encoding ? "encoding" : "other";
      options[py::cast(option.name)] = option.names_file() ? "file" : kind;
    }
    games[py::cast(type.name)] = options;
  }
  return games;
}

void bind_game(py::module_& module) {
  py::class_<Game>(module, "Game")
      .def(py::init([](std::string_view name,
                       const std::vector<std::pair<std::string, std::string>>& options) {
        return Game(name, {options.begin(), options.end()});
      }))
      .def("name", &Game::name)
      .def("version", &Game::version)
      .def("num_actions", &Game::num_actions)
      .def("observation_shape", &Game::observation_shape)
      .def("move", &Game::move)
      .def("start", &Game::start)
      .def("position", &Game::position)
      .def("start_in_batch",
           [](const Game& game, std::uint64_t seed, std::size_t index, std::uint64_t number) {
             return Inside::state(game,
                                  Inside::of(game).game->start(batch_deal(seed, index, number)));
           })
      .def("has_rules_of", have_same_rules)
      .def("has_secrets",
           [](const Game& game) {
             return Inside::of(game).game->customs().secrecy != Secrecy::none;
           })
      .def("opening_moves",
           [](const Game& game) { return Inside::of(game).game->customs().opening_moves; })
      .def("options_for_bots",
           [](const Game& game) { return Inside::of(game).game->options_for_bots(); });

  py::class_<State>(module, "State")
      .def("copy", [](const State& state) { return state; })
      .def("equals", &State::operator==)
      .def("game", [](const State& state) { return state.game(); })
      .def("to_move", &State::to_move)
      .def("legal_actions", &State::legal_actions)
      .def("history", &State::history)
      .def("returns", &State::returns)
      .def("score", &State::score)
      .def("play", play)
      .def("play_all",
           [](State& state, const std::vector<int>& actions) {
             for (const int action : actions) state.play(action);
           })
      .def("view", &State::view)
      .def("draw", &State::draw)
      .def("resample", &State::resample)
      .def("next_position", &State::next_position)
      .def("record", &State::record);

  py::class_<Record>(module, "Record")
      .def("verdict", [](const Record& record) { return record.verdict().json; })
      .def("players", &Record::players)
      .def("tags", &Record::tags)
      .def("actions", &Record::actions)
      .def("start", &Record::start)
      .def("text", &Record::text);

  // Searches take a copy, since another thread may play on meanwhile.
  py::class_<Bot>(module, "Bot")
      .def(py::init<const Game&, std::string_view, std::uint64_t>())
      .def("choose", [](Bot& bot, const State& state) {
        return interruptible(
            [&, own = state](const KeepGoing& keep_going) { return bot.choose(own, keep_going); });
      });
}

void bind_othello(py::module_& module) {
  using othello::SearchOptions;
  py::class_<SearchOptions>(module, "SearchOptions")
      .def(py::init([](std::optional<double> seconds, std::size_t threads, std::size_t hash_mib) {
        SearchOptions options{.threads = threads, .hash_mib = hash_mib};
        if (seconds) options.time_limit.emplace(*seconds);
        return options;
      }));
  module.def("solve", [](const State& state, bool all_moves, SearchOptions options) {
    return interruptible([&, own = state](const KeepGoing& keep_going) {
      options.keep_going = keep_going;
      return othello::solve(own, all_moves, options).json;
    });
  });
  module.def("analyze", [](const Record& record, int depth, int exact, SearchOptions options) {
    return interruptible([&](const KeepGoing& keep_going) {
      options.keep_going = keep_going;
      return othello::analyze(record, depth, exact, options).json;
    });
  });
  module.def("diagram", othello::v1::diagram);
}

}  // namespace

py::object error_object(const Diagnostic& diagnostic) {
  // A file's name need not be UTF-8.
  const auto text = [](const std::string& bytes) {
    return py::bytes(bytes).attr("decode")("utf-8", "replace");
  };
  return py::module_::import("ludex._checks")
      .attr("Error")(text(Error(diagnostic).what()), text(diagnostic.message),
                     text(diagnostic.file), diagnostic.line, diagnostic.column, diagnostic.number);
}

PYBIND11_MODULE(_core, module) {
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const Error& error) {
      const py::object raised = error_object(error.diagnostic());
      PyErr_SetObject(py::type::handle_of(raised).ptr(), raised.ptr());
    }
  });
#if PYBIND11_VERSION_HEX < 0x020C0000
  // It would misread the arrays' layout, and give wrong cells.
  if (!py::module_::import("numpy").attr("__version__").cast<std::string>().starts_with("1."))
    throw py::import_error(
        "this build of ludex needs NumPy 1; 'pip install' makes one for NumPy 2");
#endif
  module.attr("version") = version();
  module.attr("options") = options_of_games();
  bind_game(module);
  bind_othello(module);
  bind_arrays(module);
  bind_batch(module);
  bind_reader(module);
  bind_search(module);
  bind_standings(module);
}

}  // namespace ludex::python
