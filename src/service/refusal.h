#pragma once

#include <stdexcept>
#include <utility>

#include "text/diagnostic.h"

namespace ludex::service {

/// How a call has ended. The page knows them by HTTP's numbers, whatever carries them.
enum Code {
  ok = 200,
  created = 201,
  bad_request = 400,
  forbidden = 403,
  not_found = 404,
  wrong_method = 405,
  conflict = 409,
  too_large = 413,
  unsupported = 415,
  damaged = 422,
  too_many = 429,
  broken = 500,
  unavailable = 503,
  cannot_store = 507
};

/// Unwinds a request that cannot be granted. It has changed nothing.
struct Refusal : std::runtime_error {
  Refusal(Code code, const std::string& message) : runtime_error(message), status(code) {}
  Code status;
};

/// The value, unless the request has asked for something wrong.
template <class T>
T or_refuse(Result<T> result) {
  if (!result) throw Refusal(bad_request, result.error().message);
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

}  // namespace ludex::service
