// The routes of Velmar's balance lab. Each call does a part of the work, and its answer has a
// `so_far` from which the next goes on.
#pragma once

#include "service/request.h"

namespace ludex::service::lab {

/// What one card is worth, as `balance --card` measures it.
std::string worth(const Request& request);
/// The edits of `balance --tune`, from fewer games.
std::string tune(const Request& request);

}  // namespace ludex::service::lab
