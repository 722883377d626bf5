#include <deque>

#include "module/module.h"

namespace ludex::python {
namespace {

using Floats = py::array_t<float, py::array::c_style | py::array::forcecast>;

/// Searches that go on in step, so that one call evaluates a leaf of each. Each has a row of its
/// own in every call, in which one that has nothing to ask repeats what it showed last.
class Forest {
 public:
  /// For each state, `kept` has the index of its search in `earlier`, or none.
  Forest(const v1::Game& game, const py::list& states, const SearchSettings& settings,
         std::uint64_t seed, const Forest* earlier,
         const std::vector<std::optional<std::size_t>>& kept)
      : encoding_(encoder_in(game).encoding()),
        observations_(states.size() * encoding_.bytes()),
        masks_(states.size() * actions_) {
    const Rng luck(seed, "search");
    for (std::size_t row = 0; row < states.size(); ++row) {
      searches_
          .emplace_back(Inside::of(states[row].cast<const v1::State&>()).state, settings,
                        luck.fork(row), kept[row] ? &earlier->searches_[*kept[row]] : nullptr)
          .show_root(leaf(row));
    }
  }

  /// Gives the policy, value, action and visits.
  py::tuple run(const py::function& evaluate) {
    const auto is_done = [](const GuidedSearch& search) { return search.is_done(); };
    while (!std::ranges::all_of(searches_, is_done)) {
      interruptible([&](const KeepGoing& keep_going) { return find_leaves(keep_going), true; });
      if (!asking_.empty()) ask(evaluate);
    }
    return conclude();
  }

 private:
  GuidedSearch::Leaf leaf(std::size_t row) {
    return {std::span(observations_).subspan(row * encoding_.bytes(), encoding_.bytes()),
            {reinterpret_cast<bool*>(&masks_[row * actions_]), actions_}};
  }

  void find_leaves(const KeepGoing& keep_going) {
    asking_.clear();
    unsigned descents = 0;
    for (std::size_t row = 0; row < searches_.size(); ++row) {
      for (GuidedSearch& search = searches_[row]; !search.is_done();) {
        if (++descents % 256 == 0 && !keep_going()) return;
        if (!search.descend(leaf(row))) continue;
        asking_.push_back(row);
        break;
      }
    }
  }

  void ask(const py::function& evaluate) {
    py::array observations = new_observations(encoding_, {searches_.size()});
    py::array_t<bool> masks({searches_.size(), actions_});
    std::ranges::copy(observations_, static_cast<std::byte*>(observations.mutable_data()));
    std::ranges::copy(masks_, reinterpret_cast<std::uint8_t*>(masks.mutable_data()));
    // The package has checked their shapes and their range.
    const auto [priors, values] = evaluate(observations, masks).cast<std::pair<Floats, Floats>>();
    for (const std::size_t row : asking_)
      searches_[row].evaluate({priors.data() + row * actions_, actions_}, values.data()[row]);
  }

  py::tuple conclude() {
    const std::size_t rows = searches_.size();
    py::array_t<float> policy({rows, actions_});
    py::array_t<std::int32_t> visits({rows, actions_});
    py::array_t<float> value(rows);
    py::array_t<std::int32_t> action(rows);
    std::fill_n(policy.mutable_data(), policy.size(), 0);
    std::fill_n(visits.mutable_data(), visits.size(), 0);
    for (std::size_t row = 0; row < rows; ++row) {
      const GuidedSearch::Finding found = searches_[row].conclude(
          {policy.mutable_data(row), actions_}, {visits.mutable_data(row), actions_});
      value.mutable_at(row) = found.value;
      action.mutable_at(row) = found.action;
    }
    return py::make_tuple(policy, value, action, visits);
  }

  Encoding encoding_;
  std::size_t actions_ = encoding_.actions;
  std::vector<std::byte> observations_;
  std::vector<std::uint8_t> masks_;
  std::deque<GuidedSearch> searches_;
  std::vector<std::size_t> asking_;
};

}  // namespace

void bind_search(py::module_& module) {
  py::enum_<SearchSettings::Method>(module, "Method")
      .value("puct", SearchSettings::Method::puct)
      .value("gumbel", SearchSettings::Method::gumbel);
  py::class_<SearchSettings>(module, "SearchSettings")
      .def(py::init<std::uint32_t, SearchSettings::Method, bool, float, float, float,
                    std::uint32_t>());
  py::class_<Forest>(module, "Forest")
      .def(py::init<const v1::Game&, const py::list&, const SearchSettings&, std::uint64_t,
                    const Forest*, const std::vector<std::optional<std::size_t>>&>())
      .def("run", &Forest::run);
}

}  // namespace ludex::python
