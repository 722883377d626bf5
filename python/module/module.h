#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <thread>

#include "api/inside.h"

// ludex._core. Only the package calls it, and checks numbers' ranges and locks objects first.
namespace ludex::python {

namespace py = pybind11;

void bind_arrays(py::module_& module);
void bind_reader(py::module_& module);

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

}  // namespace ludex::python
