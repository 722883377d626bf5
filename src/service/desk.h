#pragma once

#include "service/request.h"

// A director's desk. The page keeps the sheet, and sends it with each call.
namespace ludex::service::desk {

/// Makes a change, if one is asked for, and gives the sheet with all that follows from it. The body
/// is a line of JSON, and then the bytes of any file that the change needs.
std::string change(const Request& request);
std::string elo_file(const Request& request);

}  // namespace ludex::service::desk
