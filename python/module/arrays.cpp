#include "module/module.h"

namespace ludex::python {
namespace {

py::array new_observations(const Encoding& encoding, std::vector<std::size_t> shape) {
  shape.insert(shape.end(), encoding.shape.begin(), encoding.shape.end());
  return {encoding.is_boolean ? py::dtype::of<bool>() : py::dtype::of<float>(), shape};
}

/// A batch that writes to new arrays each time, so that those which a caller keeps stay as they
/// are. It sets them as attributes of `owner` itself, since Ctrl-C could come between its return
/// and any assignment in Python.
class ArrayBatch {
 public:
  ArrayBatch(v1::Game game, const BatchJob& job) : game_(std::move(game)), size_(job.size) {
    const Unlocked unlocked;
    batch_ = encoder_in(game_).batch(job);
  }

  void show(py::handle owner) {
    publish(owner, [&](const BatchArrays& arrays) { batch_->show(arrays); });
  }

  void step(const py::array_t<std::int64_t, py::array::c_style>& actions, py::handle owner) {
    const std::span own(actions.data(), actions.size());
    publish(owner, [&](const BatchArrays& arrays) { or_throw(batch_->step(own, arrays)); });
  }

 private:
  void publish(py::handle owner, const std::function<void(const BatchArrays&)>& write) {
    const Encoding& encoding = encoder_in(game_).encoding();
    py::array observation = new_observations(encoding, {size_});
    py::array_t<bool> mask({size_, static_cast<std::size_t>(encoding.actions)});
    py::array_t<std::int32_t> player(size_);
    py::array_t<float> rewards({size_, seats.size()});
    py::array_t<bool> terminated(size_);
    const BatchArrays arrays{observation.mutable_data(), mask.mutable_data(), player.mutable_data(),
                             reinterpret_cast<PerSeat<float>*>(rewards.mutable_data()),
                             terminated.mutable_data()};
    {
      const Unlocked unlocked;
      write(arrays);
    }
    owner.attr("observation") = observation;
    owner.attr("legal_action_mask") = mask;
    owner.attr("current_player") = player;
    owner.attr("rewards") = rewards;
    owner.attr("terminated") = terminated;
  }

  v1::Game game_;
  std::size_t size_;
  std::unique_ptr<Batch> batch_;
};

py::array observation_of(const v1::State& state, int seat) {
  const Encoder& encoder = encoder_in(state.game());
  py::array cells = new_observations(encoder.encoding(), {});
  encoder.observe(Inside::of(state).state, checked_seat(seat), cells.mutable_data());
  return cells;
}

/// The examples of one record after another.
class ExampleList {
 public:
  /// Gives each array's name, type, shape of a row, and bytes.
  py::list add(const v1::Record& record) {
    const Ruling& ruling = Inside::of(record).record.ruling();
    const Examples examples =
        or_throw(Examples::of_game(ruling.game(), end_of(record), ruling.outcome(), games_));
    if (!first_) first_.emplace(examples.game(), examples.encoding());
    or_throw(first_->check_like(examples));
    ++games_;
    py::list columns;
    for (const auto& [name, type, shape, bytes] : examples.columns())
      columns.append(py::make_tuple(name, type, shape, py::bytes(bytes)));
    return columns;
  }

 private:
  std::optional<Examples> first_;
  std::uint64_t games_ = 0;
};

}  // namespace

void bind_arrays(py::module_& module) {
  module.def("observation", observation_of);
  py::class_<ArrayBatch>(module, "Batch")
      .def(py::init(
          [](const v1::Game& game, std::size_t size, std::uint64_t seed, std::size_t threads) {
            return ArrayBatch(game, {size, seed, threads});
          }))
      .def("show", &ArrayBatch::show)
      .def("step", &ArrayBatch::step);
  py::class_<ExampleList>(module, "ExampleList").def(py::init()).def("add", &ExampleList::add);
}

}  // namespace ludex::python
