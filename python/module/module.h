#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "api/inside.h"

// ludex._core. Only the package calls it, and checks numbers' ranges and locks objects first.
namespace ludex::python {

namespace py = pybind11;

void bind_arrays(py::module_& module);
void bind_reader(py::module_& module);

/// A ludex.Error.
py::object error_object(const Diagnostic& diagnostic);

/// How often a long call looks for Ctrl-C.
inline constexpr std::chrono::milliseconds signal_glance(50);

}  // namespace ludex::python
