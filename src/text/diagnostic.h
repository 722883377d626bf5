#pragma once

#include <string>
#include <string_view>
#include <tl/expected.hpp>

#include "ludex/judge.h"

namespace ludex {

template <class T>
using Result = tl::expected<T, Diagnostic>;
using Status = Result<void>;
using Failure = tl::unexpected<Diagnostic>;

/// A position in a line of text.
struct Place {
  std::string_view text;
  std::size_t line = 0;
  std::size_t offset = 0;  ///< In bytes.
};

Diagnostic diagnose(Severity severity, const Place& place, std::string message);

inline Failure fail(const Place& place, std::string message) {
  return Failure(diagnose(Severity::error, place, std::move(message)));
}

inline Failure fail(std::string message) { return fail({}, std::move(message)); }

/// The diagnostic, as one about `file`. Readers see only bytes, so their callers add this.
inline Diagnostic in_file(std::string_view file, Diagnostic diagnostic) {
  diagnostic.file = file;
  return diagnostic;
}

}  // namespace ludex
