#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <thread>

#include "learning/batch.h"
#include "learning/guided_search.h"
#include "tools/stats/standings_output.h"

// It comes after all other private headers, and says why.
#include "api/inside.h"

// ludex._core. Only the package calls it, and checks numbers' ranges and locks objects first.
namespace ludex::python {

namespace py = pybind11;

void bind_arrays(py::module_& module);
void bind_batch(py::module_& module);
void bind_reader(py::module_& module);
void bind_search(py::module_& module);
void bind_standings(py::module_& module);

/// A ludex.Error.
py::object error_object(const Diagnostic& diagnostic);

/// Lets other Python threads run while it lasts. pybind11's own guard would abort the process if
/// the interpreter ended meanwhile, as it may under a daemon thread.
class Unlocked {
 public:
  Unlocked() = default;
  Unlocked(const Unlocked&) = delete;
  Unlocked& operator=(const Unlocked&) = delete;
  ~Unlocked() { lock(); }

  /// Only the thread that made it may call this, with work that does not throw.
  void with_lock(const std::function<void()>& work) {
    lock();
    work();
    thread_ = PyEval_SaveThread();
  }

 private:
  void lock() {
    try {
      PyEval_RestoreThread(thread_);
    } catch (...) {
      // An interpreter that is ending unwinds any other thread that asks for its lock.
      while (true) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  }

  PyThreadState* thread_ = PyEval_SaveThread();
};

/// How often a long call looks for Ctrl-C.
inline constexpr std::chrono::milliseconds signal_glance(50);

/// Calls `work(keep_going)` without the interpreter's lock, and gives what a signal's handler has
/// raised meanwhile.
std::optional<py::error_already_set> run_unlocked(const auto& work) {
  using Clock = std::chrono::steady_clock;
  Clock::time_point next_look = Clock::now() + signal_glance;
  std::optional<py::error_already_set> raised;
  {
    Unlocked unlocked;
    work([&] {
      if (!raised && Clock::now() >= next_look) {
        unlocked.with_lock([&] {
          if (PyErr_CheckSignals() != 0) raised.emplace();
        });
        next_look = Clock::now() + signal_glance;
      }
      return !raised;
    });
  }
  return raised;
}

/// The same for work with a result. It raises what the handler has raised.
auto interruptible(const auto& work) {
  std::optional<decltype(work(KeepGoing()))> found;
  if (auto raised = run_unlocked([&](const KeepGoing& keep_going) { found = work(keep_going); }))
    throw std::move(*raised);
  return std::move(*found);
}

/// An array of that shape, whose elements are observations.
py::array new_observations(const Encoding& encoding, std::vector<std::size_t> shape);

}  // namespace ludex::python
