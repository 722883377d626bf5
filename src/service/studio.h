#pragma once

#include "service/request.h"

// What the card Studio asks of a Velmar set. None of it is kept between calls.
namespace ludex::service::studio {

std::string forms(const Request& request);
/// Any card file, or a built-in set, as the JSON that the Studio edits.
std::string open(const Request& request);
/// The sentences of a set's lists of `abilities`, and the path to its first fault.
std::string check(const Request& request);
std::string write(const Request& request);
/// What a game with the set can be set up with.
std::string choices(const Request& request);
/// Plays moves from a table that was laid out by hand, for as long as they are legal.
std::string bench(const Request& request);

}  // namespace ludex::service::studio
