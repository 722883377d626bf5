#include "module/module.h"

namespace ludex::python {
namespace {

/// A batch that writes to new arrays each time, so that those which a caller keeps stay as they
/// are. It sets them as attributes of `owner` itself, since Ctrl-C could come between its return
/// and any assignment in Python.
class ArrayBatch {
 public:
  ArrayBatch(const v1::Game& game, BatchJob job, const std::optional<std::string>& opponent)
      : encoding_(encoder_in(game).encoding()), size_(job.size) {
    const SharedGame& rules = Inside::of(game).game;
    if (opponent) {
      job.opponent = or_throw(parse_built_in_bot(*opponent, *rules));
      job.opponent->allow = [this](const Allowance& own) {
        return own.until(poll_.source.get_token());
      };
      job.opponent->watch = [this](const Thought& /*so_far*/) {
        if (std::this_thread::get_id() == caller_) poll_.ask();
      };
    }
    const Unlocked unlocked;
    batch_ = std::make_unique<Batch>(rules, std::move(job));
  }

  [[nodiscard]] const Batch& batch() const { return *batch_; }

  void show(py::handle owner) {
    publish(owner, [&](const BatchArrays& arrays) { batch_->show(arrays); });
  }

  void step(const py::array_t<std::int64_t, py::array::c_style>& actions, py::handle owner) {
    const std::span own(actions.data(), actions.size());
    publish(owner, [&](const BatchArrays& arrays) { or_throw(batch_->step(own, arrays)); });
  }

 private:
  /// After Ctrl-C the opponent hurries, and the step is still made whole.
  void publish(py::handle owner, const std::function<void(const BatchArrays&)>& write) {
    py::array observation = new_observations(encoding_, {size_});
    py::array_t<bool> mask({size_, static_cast<std::size_t>(encoding_.actions)});
    py::array_t<std::int32_t> player(size_);
    py::array_t<float> rewards({size_, seats.size()});
    py::array_t<bool> terminated(size_);
    const BatchArrays arrays{observation.mutable_data(), mask.mutable_data(), player.mutable_data(),
                             reinterpret_cast<PerSeat<float>*>(rewards.mutable_data()),
                             terminated.mutable_data()};
    const std::optional<py::error_already_set> raised =
        run_unlocked([&](const KeepGoing& keep_going) {
          caller_ = std::this_thread::get_id();
          poll_ = {keep_going};
          write(arrays);
        });
    owner.attr("observation") = observation;
    owner.attr("legal_action_mask") = mask;
    owner.attr("current_player") = player;
    owner.attr("rewards") = rewards;
    owner.attr("terminated") = terminated;
    if (raised) throw py::error_already_set(*raised);
  }

  Encoding encoding_;
  std::size_t size_;
  Poll poll_;
  std::thread::id caller_;
  std::unique_ptr<Batch> batch_;
};

using PlainCourse = std::pair<std::uint64_t, std::vector<Action>>;

PlainCourse plain(const Course& course) { return {course.number, course.moves}; }

std::unique_ptr<ArrayBatch> make_batch(const v1::Game& game, std::size_t size, std::uint64_t seed,
                                       std::size_t threads, const py::list& starts,
                                       const std::optional<std::string>& opponent,
                                       std::optional<int> seat,
                                       const std::vector<PlainCourse>& resumed) {
  BatchJob job{size, seed, threads};
  for (const py::handle start : starts)
    job.starts.push_back(Inside::of(start.cast<const v1::State&>()).state);
  if (seat) job.seat = checked_seat(*seat);
  for (const auto& [number, moves] : resumed) job.resumed.push_back({number, moves});
  return std::make_unique<ArrayBatch>(game, std::move(job), opponent);
}

}  // namespace

void bind_batch(py::module_& module) {
  py::class_<ArrayBatch>(module, "Batch")
      .def(py::init(&make_batch))
      .def("show", &ArrayBatch::show)
      .def("step", &ArrayBatch::step)
      .def("running", [](const ArrayBatch& own,
                         std::size_t index) { return plain(own.batch().running(index)); })
      .def("ended", [](const ArrayBatch& own, std::size_t index) {
        return plain(own.batch().ended(index));
      });
}

}  // namespace ludex::python
