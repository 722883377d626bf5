#include <deque>

#include "module/module.h"

namespace ludex::python {
namespace {

using Floats = py::array_t<float, py::array::c_style | py::array::forcecast>;
/// Priors and values, whose shapes and ranges the package has checked.
using Answers = std::pair<Floats, Floats>;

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
    Answers answers;
    while (interruptible([&](const KeepGoing& keep_going) { return advance(answers, keep_going); }))
      answers = ask(evaluate);
    return conclude();
  }

 private:
  GuidedSearch::Leaf leaf(std::size_t row) {
    return {std::span(observations_).subspan(row * encoding_.bytes(), encoding_.bytes()),
            {reinterpret_cast<bool*>(&masks_[row * actions_]), actions_}};
  }

  /// Gives each search its answer, and lets it find its next leaf while its tree is in the cache.
  /// False if none has a question left.
  bool advance(const Answers& answers, const KeepGoing& keep_going) {
    const auto& [priors, values] = answers;
    unsigned descents = 0;
    bool has_question = false;
    for (std::size_t row = 0; row < searches_.size(); ++row) {
      GuidedSearch& search = searches_[row];
      if (search.is_waiting())
        search.evaluate({priors.data() + row * actions_, actions_}, values.data()[row]);
      while (!search.is_done() && !search.is_waiting()) {
        if (++descents % 256 == 0 && !keep_going()) return false;
        search.descend(leaf(row));
      }
      has_question |= search.is_waiting();
    }
    return has_question;
  }

  [[nodiscard]] Answers ask(const py::function& evaluate) const {
    py::array observations = new_observations(encoding_, {searches_.size()});
    py::array_t<bool> masks({searches_.size(), actions_});
    std::ranges::copy(observations_, static_cast<std::byte*>(observations.mutable_data()));
    std::ranges::copy(masks_, reinterpret_cast<std::uint8_t*>(masks.mutable_data()));
    return evaluate(observations, masks).cast<Answers>();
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
