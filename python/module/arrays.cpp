#include "module/module.h"

namespace ludex::python {
namespace {

py::array observation_of(const v1::State& state, int seat) {
  const Encoder& encoder = encoder_in(state.game());
  py::array cells = new_observations(encoder.encoding(), {});
  encoder.observe(Inside::of(state).state.model(), checked_seat(seat), cells.mutable_data());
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

py::array new_observations(const Encoding& encoding, std::vector<std::size_t> shape) {
  shape.insert(shape.end(), encoding.shape.begin(), encoding.shape.end());
  return {encoding.is_boolean ? py::dtype::of<bool>() : py::dtype::of<float>(), shape};
}

void bind_arrays(py::module_& module) {
  module.def("observation", observation_of);
  py::class_<ExampleList>(module, "ExampleList").def(py::init()).def("add", &ExampleList::add);
}

}  // namespace ludex::python
